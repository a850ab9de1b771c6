import { Component, type ReactNode } from 'react';
import { Failure } from '../ui/states.tsx';

/** Keeps the rest of the console up when a page cannot be drawn, or its script is gone after an upgrade. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError({ message }: Error) {
    return { error: new Error(`The page failed: ${message}`) };
  }

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
