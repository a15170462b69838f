import { Component, type PropsWithChildren } from "react";
import { Failure } from "../parts/failure.tsx";

/** Keeps the rest of the console standing when a page cannot be drawn, or its files have been replaced by a deploy. */
export class CrashGuard extends Component<PropsWithChildren, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
