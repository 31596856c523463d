export const BLIND_PATH = '/review/replay'

export const replayPath = (of: { trade: string } | { day: string }) =>
  `${BLIND_PATH}?${new URLSearchParams(of)}`
