export interface MentorTables {}
