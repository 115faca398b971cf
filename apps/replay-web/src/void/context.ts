import { createContext } from 'react';

/** Whether a moderator has ruled the match on screen void, so that nothing on it says that somebody won. */
export const MatchIsVoid = createContext(false);
