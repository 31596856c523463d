export interface MentoringTables {}
