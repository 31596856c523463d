export const mentorCalls = {}
