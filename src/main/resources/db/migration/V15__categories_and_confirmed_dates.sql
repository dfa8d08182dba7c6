alter table run
    add category       text not null default 'STANDARD' check (category in ('STANDARD', 'TOOL_ASSISTED')),
    -- The day ridden as staff last confirmed it. This orders history and ties, and ridden_on is what is shown.
    add confirmed_on   date,
    -- The revision of the latest change to the run itself, which a report on it is not.
    add facts_revision integer not null default 0;

-- The run's revision when it was raised. A decision closes only those that its moderator could see.
alter table concern add revision integer not null default 0;

-- A board is now a track and a category, and is ordered by confirmed dates.
drop view counted_run;
drop index run_by_time, run_by_sector1, run_by_sector2, run_by_sector3, personal_best_in_order, track_record_in_order;

update run set confirmed_on = ridden_on, facts_revision = revision where ridden_on is not null or revision > 0;

-- The runs that count towards records, superseded ones too. A sector is null where a split is missing.
create view counted_run as
select id, track, category, player_id, player_name, time_ms, ridden_on, confirmed_on is not null as day_confirmed,
       coalesce(confirmed_on, (submitted_at at time zone 'UTC')::date) as day,
       (report ->> 'checkpoint1Ms')::integer as sector1_ms,
       (report ->> 'checkpoint2Ms')::integer - (report ->> 'checkpoint1Ms')::integer as sector2_ms,
       time_ms - (report ->> 'checkpoint2Ms')::integer as sector3_ms
from run
where status = 'VERIFIED' and not withdrawn;

-- These repeat the view's expressions, and serve it only while they match.
create index run_by_time on run (track, category, time_ms) where status = 'VERIFIED' and not withdrawn;

create index run_by_sector1 on run (
    track, category, ((report ->> 'checkpoint1Ms')::integer),
    coalesce(confirmed_on, (submitted_at at time zone 'UTC')::date), id
) where status = 'VERIFIED' and not withdrawn;

create index run_by_sector2 on run (
    track, category, ((report ->> 'checkpoint2Ms')::integer - (report ->> 'checkpoint1Ms')::integer),
    coalesce(confirmed_on, (submitted_at at time zone 'UTC')::date), id
) where status = 'VERIFIED' and not withdrawn;

create index run_by_sector3 on run (
    track, category, (time_ms - (report ->> 'checkpoint2Ms')::integer),
    coalesce(confirmed_on, (submitted_at at time zone 'UTC')::date), id
) where status = 'VERIFIED' and not withdrawn;

create index run_held_as_record on run (track, category, time_ms) where held_as_record and status = 'PENDING';

alter table personal_best
    add category text not null default 'STANDARD',
    drop constraint personal_best_player_id_track_key,
    add unique (player_id, track, category);

create index personal_best_in_order on personal_best (track, category, time_ms, day, run_id);

alter table track_record add category text not null default 'STANDARD';

create index track_record_in_order on track_record (track, category, time_ms);

alter table event add category text;

update event set category = 'standard' where map_id is null;

-- Names the rules that the stored runs were last analysed by. A start with other rules analyses them again.
create table rules_in_force (fingerprint text not null);

insert into rules_in_force values ('');
