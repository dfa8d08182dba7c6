-- Run.java says what these columns hold.
alter table run
    add record_left      bigint,
    add link_ended       boolean not null default false,
    add ridden_precision text    not null default 'DAY';

-- A board's rows no longer give an undated run a day.
update board_version set version = gen_random_uuid();
