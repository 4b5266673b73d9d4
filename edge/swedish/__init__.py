"""All that Prata knows of Swedish. Other packages import from here, and hold no grammar.

What a learner means:  acts, addressee, replies, corrections, slots, numerals, books
Words:                 words, frequency, wordlist, names, sounds
Hearing and speaking:  speech, respelling, notice
Learned from Swedish:  weights

Rules take plain words, as `edge.text.words_of` gives them, unless they say otherwise.
"""
