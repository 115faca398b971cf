import { type ComponentProps, lazy, Suspense } from 'react';

const Offer = lazy(() => import('./Offer.tsx'));

/** For wherever a player is known to have finished a match. Its code is fetched only then. */
export function RecoveryOffer(props: ComponentProps<typeof Offer>) {
  return (
    <Suspense>
      <Offer {...props} />
    </Suspense>
  );
}
