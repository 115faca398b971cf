import type { ReactElement } from 'react';
import { tabState } from '../ui/tab-state.ts';

/** A dialog that the frame shows, so that it stays open when the page under it is replaced. */
export const [setLastingDialog, useLastingDialog] = tabState<ReactElement>();
