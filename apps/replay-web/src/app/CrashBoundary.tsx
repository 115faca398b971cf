import { Component, type ReactNode } from 'react';
import { Failure } from '../api/Failure.tsx';

/** Catches a page that throws, or whose code cannot be fetched, as after an upgrade. Reloading mends both. */
export class CrashBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure page error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
