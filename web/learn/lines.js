// A main line and its variations, each kept whole from the start, and the reader's place among them.

export class Lines {
  /**
   * @param {string[][]} all The main line comes first.
   * @param {number} current
   * @param {number} [plies] How many of the current line's moves are on the board.
   */
  constructor(all, current = 0, plies) {
    this.all = all;
    this.current = current;
    this.plies = Math.min(plies ?? Infinity, this.line.length);
  }

  get line() {
    return this.all[this.current];
  }

  get moves() {
    return this.line.slice(0, this.plies);
  }

  /**
   * Follows a line that has this move next, or else lengthens the current one, or else begins a variation.
   * @param {string} move
   */
  play(move) {
    const moves = [...this.moves, move];
    const follows = (/** @type {string[]} */ line) => moves.every((each, ply) => line[ply] === each);
    const known = follows(this.line) ? this.current : this.all.findIndex(follows);
    if (known >= 0) this.current = known;
    else if (this.plies === this.line.length) this.all[this.current] = moves;
    else this.current = this.all.push(moves) - 1;
    this.plies += 1;
  }

  /**
   * How many moves a line shares with the lines before it.
   * @param {number} place
   */
  shared(place) {
    const line = this.all[place];
    const common = (/** @type {string[]} */ other) => [...line, null].findIndex((move, ply) => move !== other[ply]);
    return Math.max(0, ...this.all.slice(0, place).map(common));
  }

  /** @param {number} place */
  enter(place) {
    this.plies = Math.min(place === 0 ? this.shared(this.current) : this.shared(place) + 1, this.all[place].length);
    this.current = place;
  }

  /** Removes the variation that the reader is in. */
  remove() {
    const place = this.current;
    this.enter(0);
    this.all.splice(place, 1);
  }
}
