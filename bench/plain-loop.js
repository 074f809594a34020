// The baseline: Project Euler 84 as a good JavaScript programmer would first write it.

const [GO, JAIL, GO_TO_JAIL] = [0, 10, 30];

function chance(square) {
  switch ((Math.random() * 16) | 0) {
    case 0:
      return GO;
    case 1:
      return JAIL;
    case 2:
      return 11;
    case 3:
      return 24;
    case 4:
      return 39;
    case 5:
      return 5;
    case 6:
    case 7:
      return square === 7 ? 15 : square === 22 ? 25 : 5;
    case 8:
      return square === 22 ? 28 : 12;
    case 9:
      return square - 3;
    default:
      return square;
  }
}

function chest(square) {
  const card = (Math.random() * 16) | 0;
  return card === 0 ? GO : card === 1 ? JAIL : square;
}

export function plainLoop(rolls) {
  const counts = new Uint32Array(40);
  let square = GO;
  let doubles = 0;
  for (let roll = 0; roll < rolls; roll++) {
    const a = 1 + ((Math.random() * 6) | 0);
    const b = 1 + ((Math.random() * 6) | 0);
    doubles = a === b ? doubles + 1 : 0;
    if (doubles === 3) {
      doubles = 0;
      square = JAIL;
    } else {
      square += a + b;
      if (square >= 40) square -= 40;
      if (square === 7 || square === 22 || square === 36) square = chance(square);
      if (square === 2 || square === 17 || square === 33) square = chest(square);
      if (square === GO_TO_JAIL) square = JAIL;
    }
    counts[square]++;
  }
  return counts;
}
