export const CHART_MAKER = 'https://www.tradingview.com/'
