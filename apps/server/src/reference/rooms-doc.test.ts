import { annotationSchema, roomCommandSchema } from '@ninelives/events';
import { expect, it } from 'vitest';
import { codeIn, readDoc, rowsOf, sectionOf } from '../../test/markdown.ts';

it.each([
  ['Commands', roomCommandSchema],
  ['Annotations', annotationSchema],
])('docs/rooms.md has every one of the "%s", with its fields', (heading, { options }) => {
  const fieldsOf = ({ type, seq, at, ...fields }) =>
    Object.entries(fields).map(([name, field]) => (field.safeParse(undefined).success ? `${name}?` : name));

  const listed = rowsOf(sectionOf(readDoc('rooms.md'), heading)).map(([type, fields]) => [
    codeIn(type)[0],
    codeIn(fields),
  ]);

  expect(Object.fromEntries(listed)).toMatchObject(
    Object.fromEntries(options.map(({ shape }) => [shape.type.value, fieldsOf(shape)])),
  );
});
