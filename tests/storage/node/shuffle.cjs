const { createHash } = require("node:crypto");

function shuffle(items, seed, counter) {
  for (let attempt = 0; ; attempt++) {
    const stream = createHash("shake256", { outputLength: 4 * items.length })
      .update(`pyuno:${seed}:${counter}:${attempt}`)
      .digest();
    const left = [...items];
    const result = [];
    while (left.length) {
      const word = stream.readUInt32BE(4 * result.length);
      if (word >= 2 ** 32 - (2 ** 32 % left.length)) break;
      result.push(...left.splice(word % left.length, 1));
    }
    if (!left.length) return result;
  }
}

module.exports = { shuffle };
