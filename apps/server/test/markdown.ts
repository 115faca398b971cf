import { readFileSync } from 'node:fs';

export const readDoc = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');

/** The text under a heading, with its subsections. */
export function sectionOf(markdown, heading) {
  const { 1: marks, index } = new RegExp(`^(#+) ${heading}$`, 'm').exec(markdown);
  return markdown.slice(index + marks.length).split(new RegExp(`^#{1,${marks.length}} `, 'm'))[0];
}

/** The rows of every table in a text, without their headers, as lists of cells. */
export const rowsOf = (markdown) =>
  [...markdown.matchAll(/^\| (?!-)(.*) \|$(?!\n\| ?-)/gm)].map(([, row]) => row.split('|').map((cell) => cell.trim()));

/** Each piece of code in a cell. */
export const codeIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
