"""The web console: the teacher's and the wizard's pages, and the learners' screen."""
