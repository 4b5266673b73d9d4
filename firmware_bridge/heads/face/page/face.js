// Draws the face. Lengths are in the units of the drawing, which is 400 wide.

const FULL_TURN_DEG = 30;
const BLINK_S = 0.2;
const BLINK_EVERY_S = 4.3;

// How far each part has got after one second is 1 - exp(-rate). Eyes lead and the head follows.
const RATES_PER_S = { gaze: 25, turn: 7, nod: 20, smile: 10, brows: 14, mouth: 35, awake: 8 };

const swell = (progress) => Math.min(1, 2 * Math.sin(Math.PI * progress));
const swing = (progress) => Math.sin(4 * Math.PI * progress) * (1 - progress / 2);
const GESTURES = {
  nod: { length_s: 0.9, at: (progress) => ({ nod: swing(progress) }) },
  shake: { length_s: 1.1, at: (progress) => ({ turn: swing(progress) }) },
  smile: { length_s: 2, at: (progress) => ({ smile: swell(progress) }) },
  brow_raise: { length_s: 1.3, at: (progress) => ({ brows: swell(progress) }) },
};

const pose = Object.fromEntries(Object.keys(RATES_PER_S).map((part) => [part, 0]));
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** Moves the face `step_s` closer to a scene that is `age_s` old. Without one it sleeps. */
export function animate(scene, age_s, step_s) {
  const wanted = scene ? poseFor(scene, age_s) : {};
  for (const [part, rate] of Object.entries(RATES_PER_S)) {
    pose[part] += ((wanted[part] ?? 0) - pose[part]) * (1 - Math.exp(-rate * step_s));
  }
  draw(pose, prefersCalm.matches ? 0 : blink(performance.now() / 1000));
}

function poseFor({ gaze_deg, gesture, mouthing }, age_s) {
  const gaze = Math.max(-1, Math.min(1, gaze_deg / FULL_TURN_DEG));
  const offset = gesture ? gestureOffset(gesture.name, gesture.age_s + age_s) : {};
  const mouth = mouthing?.openings[Math.floor((mouthing.age_s + age_s) / mouthing.frame_s)];
  return { ...offset, awake: 1, gaze, turn: gaze + (offset.turn ?? 0), mouth };
}

function gestureOffset(name, age_s) {
  const { length_s, at } = GESTURES[name];
  return age_s < length_s ? at(age_s / length_s) : {};
}

function blink(now_s) {
  const progress = (now_s % BLINK_EVERY_S) / BLINK_S;
  return progress < 1 ? Math.sin(Math.PI * progress) : 0;
}

function draw({ gaze, turn, nod, smile, brows, mouth, awake }, shut) {
  // Nearer parts move further, which makes a flat drawing seem to turn.
  set("head", "transform", svg`translate(${turn * 9} ${nod * 7}) rotate(${turn * 2} 0 100)`);
  set("ears", "transform", svg`translate(${turn * -8} ${nod * -4})`);
  set("features", "transform", svg`translate(${turn * 17} ${nod * 11})`);
  set("eyes", "transform", svg`translate(${gaze * 13} ${nod * 3})`);
  set("nose", "transform", svg`translate(${turn * 17} ${nod * 4})`);
  set("lower-face", "transform", svg`translate(${turn * 12} ${44 + nod * 3})`);
  set("brows", "transform", svg`translate(${turn * 12} ${brows * -13 - mouth * 1.5})`);

  // A smile lifts the lower lids until the eyes are arches.
  const open = awake * (1 - shut);
  const upper = 7 - open * (26 + brows * 4 - smile * 5);
  const lower = 7 + open * (11 - smile * 29);
  set("pupil", "d", svg`M-11 0C-11 ${upper} 11 ${upper} 11 0C11 ${lower} -11 ${lower} -11 0Z`);
  set("glint", "cx", svg`${2 + gaze * 5}`);
  set("glint", "opacity", svg`${Math.max(0, 3 * (open - smile) - 2)}`);

  const width = 28 + smile * 9 - mouth * 5;
  const corner = -1 - smile * 7;
  const top = 14 - mouth * 11 - smile * 8;
  const bottom = 14 + mouth * 26 + smile * 16;
  const bend = width * (0.5 + mouth * 0.3);
  set(
    "mouth-outline",
    "d",
    svg`M${-width} ${corner}C${-bend} ${top} ${bend} ${top} ${width} ${corner}` +
      svg`C${bend} ${bottom} ${-bend} ${bottom} ${-width} ${corner}Z`,
  );
}

// Rounding lets the face come to rest, and a face at rest costs the tablet no drawing.
function svg(texts, ...numbers) {
  return String.raw(texts, ...numbers.map((number) => Math.round(number * 10) / 10));
}

function set(id, attribute, value) {
  const element = document.getElementById(id);
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}
