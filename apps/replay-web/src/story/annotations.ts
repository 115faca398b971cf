import type { Annotation } from '@ninelives/events';
import { createContext } from 'react';

/** What the server keeps beside the log of the match on screen. A log from a file has none. */
export const MatchAnnotations = createContext<readonly Annotation[]>([]);
