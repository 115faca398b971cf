import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './Button.module.css';
import { classes } from './classes.ts';

interface Look {
  variant?: 'plain' | 'primary' | 'sun' | 'mint' | 'danger' | 'ghost';
  size?: 'sm' | 'md' | 'lg';
  icon?: LucideIcon;
  className?: string;
}

/** For an element that is neither a button nor a route's link, such as a download or a file picker's label. */
export const buttonClass = ({ variant = 'plain', size = 'md', className }: Look = {}): string =>
  classes(styles.button, styles[variant], styles[size], className);

// An icon is dearer to render than the button around it.
const SteadyIcon = memo(({ icon: Icon }: { icon: LucideIcon }) => <Icon />);

export function Button({ variant, size, icon, className, children, ...rest }: Look & ComponentProps<'button'>) {
  return (
    <button type="button" className={buttonClass({ variant, size, className })} {...rest}>
      {icon && <SteadyIcon icon={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = Look & ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ label, className, ...rest }: IconButtonProps) {
  return <Button aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />;
}

export function LinkButton({ href, icon: Icon, children, ...look }: Look & { href: string; children: ReactNode }) {
  return (
    <Link href={href} className={buttonClass(look)}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
