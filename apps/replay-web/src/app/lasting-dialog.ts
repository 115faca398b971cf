import type { ReactElement } from 'react';
import { held } from '../storage/held.ts';

/** A dialog that the frame shows, so that it stays open when the page under it is replaced. */
export const lastingDialog = held<ReactElement | null>(null);
