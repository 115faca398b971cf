import { Activity, useEffect, useState } from 'react';
import { Loading } from '../ui/index.ts';
import { Guest } from './Guest.tsx';
import { WhatIf } from './guests.ts';
import type { ReplayProps } from './props.ts';
import { type Branch, Screen } from './Screen.tsx';

/** The replay viewer. A what-if takes its place for a while, and it then comes back as it was left. */
export function Replay(props: ReplayProps) {
  const [branch, setBranch] = useState<Branch | null>(null);

  useEffect(() => {
    if (!branch) return undefined;
    scrollTo(0, 0);
    return () => branch.opener.focus();
  }, [branch]);

  return (
    <>
      <Activity mode={branch ? 'hidden' : 'visible'}>
        <Screen {...props} onBranch={setBranch} />
      </Activity>
      {branch && (
        <Guest loading={<Loading />}>
          <WhatIf
            log={props.events}
            seq={branch.seq}
            perspective={branch.perspective}
            onClose={() => setBranch(null)}
          />
        </Guest>
      )}
    </>
  );
}
