-- Where a run stood when it was verified or set a record, and its player's best until then. Earlier events have neither.
alter table event add rank bigint, add best_id bigint, add best_time_ms integer;
