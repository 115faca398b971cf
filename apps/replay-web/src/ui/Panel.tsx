import type { ComponentProps } from 'react';
import { classes } from './classes.ts';
import styles from './surfaces.module.css';

export function Panel({ className, ...rest }: ComponentProps<'section'>) {
  return <section className={classes(styles.panel, className)} {...rest} />;
}
