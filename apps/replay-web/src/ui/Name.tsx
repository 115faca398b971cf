import { withoutDirectionControls } from '../i18n/names.ts';
import { classes } from './classes.ts';

interface NameProps {
  children: string;
  className?: string;
  /** Keeps it to one line. A name that is too long then loses its own end, whichever way the page runs. */
  cut?: boolean;
}

/** A player's own text, kept from reordering the sentence around it. */
export function Name({ children, className, cut = false }: NameProps) {
  return <bdi className={classes(cut && 'cut', className) || undefined}>{withoutDirectionControls(children)}</bdi>;
}
