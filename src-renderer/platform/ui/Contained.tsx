import { Component, type ReactNode } from 'react'
import { logCrash } from '../api/logCrash.ts'

/** Shows `instead` if its part of a screen crashes or cannot be loaded, so that the rest can still be used. */
export class Contained extends Component<{ instead: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError = () => ({ hasFailed: true })

  override componentDidCatch(error: unknown): void {
    logCrash(error)
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.instead : this.props.children
  }
}
