import { withoutDirectionControls } from '../i18n/isolate.ts';

/** A player's own text, kept from reordering the sentence around it. */
export function Name({ children, className }: { children: string; className?: string }) {
  return <bdi className={className}>{withoutDirectionControls(children)}</bdi>;
}
