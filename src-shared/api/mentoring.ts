export const mentoringCalls = {}
