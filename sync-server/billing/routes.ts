import type { FastifyInstance } from 'fastify'
import type { Context } from '../context.ts'

export function billingRoutes(_app: FastifyInstance, _context: Context): void {}
