-- Texts are decoded differently now, so each revision that has any must be hashed and described again.
alter table map_revision add column outdated boolean not null default false;

update map_revision set outdated = true where content_hash <> terrain_hash;

create index map_revision_outdated on map_revision (id) where outdated;
create index map_revision_by_file on map_revision (sha256);
