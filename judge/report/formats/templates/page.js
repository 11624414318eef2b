const COLOURS = ["red", "green", "yellow", "blue", "magenta", "cyan", "bold", "dim"];

function play(player) {
  const replay = JSON.parse(player.dataset.replay);
  const steps = replay.steps.length ? replay.steps : [{ move: "start", marks: [], lines: [] }];
  const rows = replay.board.map((row) => [...row]);
  const width = Math.max(1, ...rows.map((row) => row.length));
  const board = player.querySelector(".board");
  const drawing = player.querySelector("pre");
  const slider = player.querySelector("input");
  const [back, next] = player.querySelectorAll("button");
  board.style.gridTemplateColumns = `repeat(${width}, auto)`;
  board.style.fontSize = `${Math.max(3, Math.min(14, 300 / width))}px`;
  const cells = rows.map(() =>
    Array.from({ length: width }, () => board.appendChild(document.createElement("span"))));

  function draw(row, column, letter = "", kind = "") {
    const colour = replay.colours[letter];
    cells[row][column].textContent = letter;
    cells[row][column].className = `${COLOURS.includes(colour) ? colour : ""} ${kind}`;
  }

  let marks = [];
  function show(index) {
    for (const [row, column] of marks) draw(row, column, rows[row][column]);
    marks = steps[index].marks;
    for (const [row, column, letter] of marks) draw(row, column, letter, "piece");
    drawing.textContent = steps[index].lines.join("\n");
    drawing.hidden = !steps[index].lines.length;
    board.style.display = drawing.hidden ? "" : "none";
    slider.value = index;
    back.disabled = index === 0;
    next.disabled = index === steps.length - 1;
    player.querySelector("output").textContent = `${index}/${steps.length - 1} ${steps[index].move}`;
  }

  rows.forEach((letters, row) => letters.forEach((letter, column) => draw(row, column, letter)));
  slider.max = steps.length - 1;
  slider.oninput = () => show(Number(slider.value));
  back.onclick = () => show(Number(slider.value) - 1);
  next.onclick = () => show(Number(slider.value) + 1);
  show(0);
}

document.querySelectorAll(".player").forEach(play);

// A link in the grid leads to a case that may be folded away.
for (const link of document.querySelectorAll(".case a")) {
  link.onclick = () => {
    const details = document.querySelector(link.hash);
    for (const each of [details, details.parentElement]) each.open = true;
  };
}
