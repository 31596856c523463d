import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    // A mentor who deletes their account must not take the mentee's own words with them.
    sql`create table mentorships (
      id text primary key,
      user_id text not null references users on delete cascade,
      mentor_id text references users on delete set null,
      terms text not null, secret text not null, looks text not null, comments integer not null,
      created_at bigint not null, accepted_at bigint, ended_at bigint
    )`,
    sql`create index mentorships_by_user on mentorships (user_id)`,
    sql`create index mentorships_by_mentor on mentorships (mentor_id)`,

    sql`create table mentoring_comments (
      mentorship_id text not null references mentorships on delete cascade,
      id text not null, number integer not null,
      user_id text not null references users on delete cascade,
      kind text not null, subject text not null, text text not null, created_at bigint not null,
      primary key (mentorship_id, id)
    )`,
    sql`create index mentoring_comments_in_order on mentoring_comments (mentorship_id, number)`,
    sql`create index mentoring_comments_by_subject on mentoring_comments (mentorship_id, subject)`,
    sql`create index mentoring_comments_by_user on mentoring_comments (user_id)`,

    sql`create table blind_reviews (
      id text primary key,
      mentorship_id text not null references mentorships on delete cascade,
      trade text not null, brief text not null, may_have_seen integer not null, created_at bigint not null,
      grading text
    )`,
    sql`create index blind_reviews_by_mentorship on blind_reviews (mentorship_id)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
