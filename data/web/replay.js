// A match from above, on a canvas. src/server/pages/replay.rs describes a frame's numbers.
"use strict";

(() => {
  const MINUTE = 600, STEP = 2, HEAD = 6, BUILD_UP = 100;
  const [HALF_LENGTH, HALF_WIDTH, VIEW_WIDTH] = [52.5, 34, 113];
  const byId = (id) => document.getElementById(id);
  const { match, ticks, teams, fetchFailed } = byId("replay").dataset;
  const canvas = byId("replay").querySelector("canvas"), pen = canvas.getContext("2d");
  const lines = [...byId("commentary").children];
  const strips = chooseStrips(JSON.parse(teams));
  // Each minute's frames, or null while they are on their way.
  const minutes = new Map();
  let tick = 0, playing = false, last = 0, failure = "";

  // Shirt and number, by a player's hundreds: home, its keeper, away, its keeper.
  function chooseStrips([home, away]) {
    const levels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    const gap = (one, other) => Math.hypot(...levels(one).map((level, nth) => level - levels(other)[nth]));
    const shirts = [];
    const pick = (...choices) => {
      const margin = (shirt) => Math.min(130, ...shirts.map((taken) => gap(shirt, taken)));
      shirts.push(choices.filter(Boolean).reduce((best, shirt) => (margin(shirt) > margin(best) ? shirt : best)));
      const [red, green, blue] = levels(shirts.at(-1));
      return [shirts.at(-1), 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? "#0f141a" : "#ffffff"];
    };
    const outfield = [pick(home.kit?.shirt, "#4c9aff"), pick(away.kit?.shirt, "#e5484d", "#f4f6f8", "#1c2b4a")];
    return outfield.flatMap((strip) => [strip, pick("#f5c542", "#15181d", "#b18cff", "#ff7ad9", "#4fd8e8")]);
  }

  async function load(minute) {
    if (minutes.has(minute) || minute * MINUTE >= ticks) return;
    minutes.set(minute, null);
    try {
      const reply = await fetch(`/matches/${match}/minutes/${minute}`);
      if (!reply.ok) throw new Error(reply.statusText);
      minutes.set(minute, await reply.json());
      failure = "";
    } catch {
      failure = fetchFailed;
      setTimeout(() => (minutes.delete(minute), draw()), 3000);
    }
    draw();
  }

  function frameAt(nth) {
    const minute = Math.floor((nth * STEP) / MINUTE);
    load(minute);
    return minutes.get(minute)?.[nth - (minute * MINUTE) / STEP];
  }

  function disc(x, y, radius, fill) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.fill();
  }

  function drawPitch() {
    pen.fillStyle = "#256b3b";
    pen.fillRect(-60, -40, 120, 80);
    for (let stripe = 0; stripe < 14; stripe++) {
      pen.fillStyle = stripe % 2 ? "#2f8249" : "#2b7843";
      pen.fillRect(7.5 * stripe - HALF_LENGTH, -HALF_WIDTH, 7.5, 2 * HALF_WIDTH);
    }
    [pen.strokeStyle, pen.lineWidth] = ["#d5e8da", 0.2];
    for (const end of [1, -1]) {
      for (const [depth, halfWidth] of [[HALF_LENGTH, HALF_WIDTH], [16.5, 20.16], [5.5, 9.16], [-2, 3.66]]) {
        pen.strokeRect(end * HALF_LENGTH, -halfWidth, -end * depth, 2 * halfWidth);
      }
      const facing = end > 0 ? Math.PI : 0;
      disc(end * (HALF_LENGTH - 11), 0, 0.25, pen.strokeStyle);
      pen.beginPath();
      pen.arc(end * (HALF_LENGTH - 11), 0, 9.15, facing - 0.926, facing + 0.926);
      pen.stroke();
    }
    pen.beginPath();
    pen.arc(0, 0, 9.15, 0, 2 * Math.PI);
    pen.stroke();
  }

  function drawFrame(from, to, share, metre) {
    // Whoever is placed for a new period, or comes on, does not glide there.
    const between = (at) => {
      const glides = Math.hypot(to[at] - from[at], to[at + 1] - from[at + 1]) < (at < HEAD ? 100 : 30);
      return [0, 1, 2].map((axis) => (from[at + axis] + (glides ? share * (to[at + axis] - from[at + axis]) : 0)) / 10);
    };
    const radius = Math.max(1.35, 6.5 / metre);
    [pen.textAlign, pen.textBaseline, pen.font] = ["center", "middle", "bold 20px system-ui, sans-serif"];
    for (let at = HEAD; at < from.length; at += 3) {
      const [x, y] = between(at + 1), [shirt, number] = strips[Math.floor(from[at] / 100)];
      disc(x, -y, 1.12 * radius, number);
      disc(x, -y, radius, shirt);
      pen.save();
      pen.translate(x, -y);
      pen.scale(radius / 16, radius / 16);
      pen.fillStyle = number;
      pen.fillText(from[at] % 100, 0, 1);
      pen.restore();
    }
    const [x, y, height] = between(3), size = 0.42 * radius * Math.min(1 + 0.07 * height, 2);
    disc(x + 0.15, 0.25 - y, 0.42 * radius, "#00000070");
    disc(x, -y - 0.4 * height, 1.3 * size, "#0f141a");
    disc(x, -y - 0.4 * height, size, "#ffffff");
  }

  function draw() {
    const nth = Math.floor(tick / STEP), frame = frameAt(nth);
    load(Math.floor(tick / MINUTE) + 1);
    byId("position").value = tick;
    byId("saying").textContent = failure || (lines.findLast((line) => line.dataset.tick <= tick)?.lastChild.textContent ?? "");
    if (!frame) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    pen.setTransform(width / VIEW_WIDTH, 0, 0, width / VIEW_WIDTH, width / 2, height / 2);
    drawPitch();
    drawFrame(frame, frameAt(nth + 1) ?? frame, tick / STEP - nth, canvas.clientWidth / VIEW_WIDTH);
    byId("clock").textContent = [Math.floor(frame[0] / 60), frame[0] % 60].map((part) => `${part}`.padStart(2, "0")).join(":");
    byId("score").textContent = `${frame[1]}–${frame[2]}`;
  }

  function advance(now) {
    if (!playing) return;
    // It waits for frames that have not come, and does not race after the page was hidden.
    const passed = frameAt(Math.floor(tick / STEP)) ? Math.min(Math.max(now - last, 0), 200) : 0;
    [tick, last] = [Math.min(tick + (passed / 100) * byId("speed").value, ticks - 1), now];
    if (tick >= ticks - 1) setPlaying(false);
    draw();
    requestAnimationFrame(advance);
  }

  function setPlaying(wanted) {
    if (wanted && !playing) requestAnimationFrame(advance);
    if (wanted && tick >= ticks - 1) tick = 0;
    [playing, last] = [wanted, performance.now()];
    byId("play").textContent = byId("play").dataset[playing ? "pause" : "play"];
  }

  function show(line) {
    tick = Math.max(line.dataset.tick - BUILD_UP, 0);
    setPlaying(true);
    byId("replay").scrollIntoView({ block: "nearest" });
  }

  byId("play").addEventListener("click", () => setPlaying(!playing));
  byId("next").addEventListener("click", () => {
    const keys = lines.filter((line) => line.classList.contains("key"));
    show(keys.find((line) => line.dataset.tick - BUILD_UP > tick) ?? keys[0]);
  });
  byId("position").addEventListener("input", (event) => {
    tick = Number(event.target.value);
    draw();
  });
  lines.forEach((line) => line.addEventListener("click", () => show(line)));
  document.querySelectorAll(".kit").forEach((dot, side) => {
    [dot.hidden, dot.style.background] = [false, strips[2 * side][0]];
  });
  addEventListener("resize", draw);
  draw();
})();
