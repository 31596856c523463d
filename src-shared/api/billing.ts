export const billingCalls = {}
