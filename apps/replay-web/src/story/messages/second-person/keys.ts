import type { ENGLISH_STORY } from '@ninelives/events';

type Story = typeof ENGLISH_STORY;

/** Nothing that a seat does or suffers is unseen by that seat, so those sentences need no second person. */
type Seen = Exclude<keyof Story, `${string}Unseen`>;

type With<Blank extends string> = {
  [Key in Seen]: Story[Key] extends `${string}{{${Blank}}}${string}` ? Key : never;
}[Seen];

/** Each sentence again for the reader as its `seat` ("You play…"), and as its `target` ("…on you"). */
export type SecondPerson = Record<`you-${With<'seat'>}` | `atYou-${With<'target'>}`, string>;
