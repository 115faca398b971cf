import { Activity } from 'react';
import { LazyPart, Loading } from '../ui/index.ts';
import { WhatIf } from './lazy-parts.ts';
import { useBranch } from './position/useBranch.ts';
import type { ReplayProps } from './props.ts';
import { Screen } from './Screen.tsx';

/** The replay. A what-if takes its place for a while, and it then comes back as it was left. */
export function Replay(props: ReplayProps) {
  const { branch, open, close } = useBranch();
  return (
    <>
      <Activity mode={branch ? 'hidden' : 'visible'}>
        <Screen {...props} onBranch={open} />
      </Activity>
      {branch && (
        <LazyPart loading={<Loading />}>
          <WhatIf log={props.events} {...branch} onClose={close} />
        </LazyPart>
      )}
    </>
  );
}
