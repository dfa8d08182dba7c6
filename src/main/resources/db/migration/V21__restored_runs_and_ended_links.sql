-- Run.java says what these columns hold.
alter table run
    add record_left      integer,
    add date_cleared     boolean not null default false,
    add video_cleared    boolean not null default false,
    add link_ended       boolean not null default false,
    add ridden_precision text    not null default 'DAY';

-- A blank that a moderator has settled may be one that they cleared.
update run set date_cleared = ridden_on is null, video_cleared = video is null where details_settled;

-- A board's rows no longer give an undated run a day.
update board_version set version = gen_random_uuid();
