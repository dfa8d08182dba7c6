-- A piece is in one of two columns. PostgreSQL compresses "bytes", which suits cards and maps. Replays go into
-- "uncompressed", because compressing one takes as long as all the rest of publishing it. Stored pieces stay as they are.
alter table file_piece
    alter bytes set storage extended,
    alter bytes drop not null,
    add uncompressed bytea,
    add check (bytes is not null or uncompressed is not null);
alter table file_piece alter uncompressed set storage external;

-- Uploads count on the space of deleted files. So PostgreSQL must clear it after 10 MB, and not after a fifth of the table.
alter table file_piece set (toast.autovacuum_vacuum_scale_factor = 0, toast.autovacuum_vacuum_threshold = 5000);

-- Who sent a report or a claim is kept as for a file, and is forgotten after 30 days too.
alter table concern add sender text, add sent_at timestamptz;
alter table map_complaint add sender text, add sent_at timestamptz;
alter table claim add sender text;
create index concern_by_sender on concern (sender) where sender is not null;
create index map_complaint_by_sender on map_complaint (sender) where sender is not null;
create index claim_by_sender on claim (sender) where sender is not null;

-- The mark that a copy leaves on the run that it resembles goes with the copy.
create index concern_by_copy on concern (detail) where kind = 'RESEMBLED';
delete from concern
where kind = 'RESEMBLED' and not exists (select from run where run.id = substring(detail from '\d+')::bigint);
update run set queued_at = null
where queued_at is not null and not exists (select from concern where run_id = run.id);

-- This has one row once a nightly backup has been tried. A backup that works clears the failure.
create table nightly_backup (
    only_row       boolean primary key default true check (only_row),
    first_tried_at timestamptz not null default now(),
    worked_at      timestamptz,
    failed_at      timestamptz,
    failure        text
);
