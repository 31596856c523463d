import classes from './analytics.module.css'

interface ResultBarProps {
  value: number
  among: number[]
  /** False for a count or a ratio, which has the accent colour. */
  isSigned?: boolean
}

/** A bar from zero, on a scale that holds zero and all of `among`. */
export function ResultBar({ value, among, isSigned = true }: ResultBarProps) {
  const [low, high] = [Math.min(0, ...among), Math.max(0, ...among)]
  const share = (amount: number) => `${(100 * amount) / (high - low || 1)}%`
  return (
    <div className={classes.track} aria-hidden>
      <div
        className={classes.bar}
        data-tone={value > 0 ? 'gain' : value < 0 ? 'loss' : undefined}
        style={{
          left: share(Math.min(0, value) - low),
          width: share(Math.abs(value)),
          color: isSigned ? undefined : 'var(--accent)',
        }}
      />
    </div>
  )
}
