import type { DeviceContext, Handlers } from '../handler.ts'

export const billingHandlers: Handlers<'billing', DeviceContext> = {}
