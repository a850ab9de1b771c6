// The tables of an ELF file, as the System V ABI lays them out, in either width and byte order.
import { MAX_IMPORTS, nameAt } from './image.ts';

export const SEGMENT = {
  load: 1,
  dynamic: 2,
  interpreter: 3,
  stack: 0x6474e551,
  relro: 0x6474e552,
};
// prettier-ignore
const TAG = { needed: 1, strings: 5, soname: 14, rpath: 15, bindNow: 24, runpath: 29, flags: 30, flags1: 0x6ffffffb };
const SECTION = { noBits: 8, dynamicSymbols: 11 };
const MAX_TAGS = 2000;
const MAX_SYMBOLS = 300_000;

export class ElfFile {
  readonly bits: number;
  readonly segments;
  private readonly isLittle: boolean;

  constructor(private readonly bytes: Buffer) {
    if (![1, 2].includes(bytes.readUInt8(4)) || ![1, 2].includes(bytes.readUInt8(5)))
      throw new Error('the class or the byte order is of no known kind');
    this.bits = bytes[4] === 2 ? 64 : 32;
    this.isLittle = bytes[5] === 1;
    this.segments = this.rows(this.word(this.either(28, 32)), this.either(42, 54)).map((at) => ({
      type: this.number(at, 4),
      flags: this.number(at + this.either(24, 4), 4),
      offset: this.word(at + this.either(4, 8)),
      address: this.word(at + this.either(8, 16)),
      size: this.word(at + this.either(16, 32)),
    }));
  }

  get header() {
    return { type: this.number(16, 2), machine: this.number(18, 2), entry: this.exactWord(24) };
  }

  segment(type: number) {
    return this.segments.findLast((segment) => segment.type === type);
  }

  sections() {
    const rows = this.sectionRows();
    const names = rows[this.number(this.either(50, 62), 2)]?.offset ?? 0;
    return rows.slice(1).map(({ name, type, flags, offset, size }) => ({
      name: nameAt(this.bytes, names + name),
      ...{ flags, offset },
      size: type === SECTION.noBits ? 0 : size,
    }));
  }

  /** Read from the segments, as the loader does. */
  dynamic() {
    const tags: [number, number][] = [];
    const { offset = 0, size = 0 } = this.segment(SEGMENT.dynamic) ?? {};
    const width = this.bits / 8;
    for (let at = offset; at < offset + size && this.word(at) !== 0; at += 2 * width)
      if (tags.push([this.word(at), this.word(at + width)]) > MAX_TAGS)
        throw new Error('it does not end');
    const values = (wanted: number) =>
      tags.filter(([tag]) => tag === wanted).map(([, value]) => value);
    const texts = (tag: number) =>
      values(tag).map((value) =>
        nameAt(this.bytes, this.offsetOf(values(TAG.strings)[0] ?? -1) + value),
      );
    return {
      libraries: texts(TAG.needed),
      paths: [...texts(TAG.rpath), ...texts(TAG.runpath)].flatMap((list) => list.split(':')),
      hasSoname: values(TAG.soname).length > 0,
      isPie: values(TAG.flags1).some((flags) => flags & 0x8000000),
      bindsNow:
        values(TAG.bindNow).length > 0 ||
        values(TAG.flags).some((flags) => flags & 0x8) ||
        values(TAG.flags1).some((flags) => flags & 0x1),
    };
  }

  imports(): string[] {
    const names = this.symbols().flatMap(({ name, isDefined }) => (isDefined ? [] : name));
    if (names.length > MAX_IMPORTS) throw new Error(`there are over ${MAX_IMPORTS}`);
    return names;
  }

  symbols() {
    const rows = this.sectionRows();
    const table = rows.find(({ type }) => type === SECTION.dynamicSymbols);
    if (!table) throw new Error('no section holds the dynamic symbols');
    const [names, width] = [rows[table.link]?.offset ?? 0, this.either(16, 24)];
    const symbols = [];
    for (let at = table.offset + width; at < table.offset + table.size; at += width) {
      const [name, isDefined] = [this.number(at, 4), this.number(at + this.either(14, 6), 2) !== 0];
      if (name) symbols.push({ name: nameAt(this.bytes, names + name), isDefined });
      if (symbols.length > MAX_SYMBOLS) throw new Error(`there are over ${MAX_SYMBOLS} symbols`);
    }
    return symbols;
  }

  private sectionRows() {
    return this.rows(this.word(this.either(32, 40)), this.either(46, 58)).map((at) => ({
      name: this.number(at, 4),
      type: this.number(at + 4, 4),
      flags: this.word(at + 8),
      offset: this.word(at + this.either(16, 24)),
      size: this.word(at + this.either(20, 32)),
      link: this.number(at + this.either(24, 40), 4),
    }));
  }

  /** The offsets of a table's rows. The header has their size at `sizeField`, and then their count. */
  private rows(start: number, sizeField: number): number[] {
    const [size, length] = [this.number(sizeField, 2), this.number(sizeField + 2, 2)];
    return Array.from({ length }, (_, index) => start + index * size);
  }

  private offsetOf(wanted: number): number {
    const segment = this.segments.find(
      ({ type, address, size }) =>
        type === SEGMENT.load && wanted >= address && wanted < address + size,
    );
    if (!segment) throw new Error('the string table is in no segment');
    return wanted - segment.address + segment.offset;
  }

  private either(narrow: number, wide: number): number {
    return this.bits === 64 ? wide : narrow;
  }

  private number(at: number, length: number): number {
    if (at + length > this.bytes.length)
      throw new Error(`offset ${at} is past the end of the file`);
    return this.isLittle ? this.bytes.readUIntLE(at, length) : this.bytes.readUIntBE(at, length);
  }

  private word(at: number): number {
    return Number(this.exactWord(at));
  }

  private exactWord(at: number): bigint {
    const first = BigInt(this.number(at, 4));
    if (this.bits === 32) return first;
    const second = BigInt(this.number(at + 4, 4));
    return this.isLittle ? (second << 32n) | first : (first << 32n) | second;
  }
}
