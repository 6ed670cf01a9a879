const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const first = Object.create(null);
const synonyms = Object.create(null);
const pairs = Number(words[0]);
for (let nth = 0; nth < pairs; nth++) {
  const [swedish, foreign] = words.slice(1 + 2 * nth, 3 + 2 * nth);
  const other = first[foreign];
  if (other) {
    synonyms[swedish] = other;
    synonyms[other] = swedish;
  } else {
    first[foreign] = swedish;
  }
}
console.log(words.slice(2 + 2 * pairs).map((word) => synonyms[word] || word).join(" "));
process.exit();
