-- Synthetic rows in the shape that play leaves them: four-seat results, each with its rating
-- changes, and a campaign of 24 members and 150 matches for every 200 players.
-- Bots have the first ids of players, so these are numbered from 1001.
SET session_replication_role = replica;
SET synchronous_commit = off;
INSERT INTO accounts_user (id, username, name_key, password, email, is_superuser, is_staff, is_active, date_joined)
  SELECT n, 'p' || n, 'p' || n, '!', '', false, false, true, now() FROM generate_series(1, {players}) n;
INSERT INTO accounts_player (id, account_id, kind, name, bot_level, created_at)
  SELECT n + 1000, n, 'member', 'p' || n, '', now() FROM generate_series(1, {players}) n;
INSERT INTO tables_result (id, game, reason, teams, drawn, rated, ended_at)
  SELECT n, 'black_spy', 'end_value', false, false, true, now() - ({results} - n) * interval '30 s'
  FROM generate_series(1, {results}) n;
INSERT INTO tables_placing (result_id, player_id, seat, rank, score, resigned, side, figures)
  SELECT n, (n * 7919::bigint + seat * 13) % {players} + 1001, seat, (n / 7 + seat) % 4 + 1, 90, false, '',
    '{{"deals": 6, "clean_deals": 2, "all_black": 0}}'
  FROM generate_series(1, {results}) n, generate_series(0, 3) seat;
INSERT INTO ratings_counted (result_id) SELECT n FROM generate_series(1, {results}) n;
INSERT INTO ratings_rating (id, player_id, game, mu, sigma, games, experience, rivals, played_at)
  SELECT n + 1000, n + 1000, 'black_spy', 5 + 20 * (random() + random()), 3, 40, 40, '{{}}', now()
  FROM generate_series(1, {players}) n;
INSERT INTO ratings_ratingchange (rating_id, result_id, number, before, after)
  SELECT player_id, result_id, row_number() OVER (PARTITION BY player_id ORDER BY result_id),
    1400 + result_id % 199, 1400 + result_id % 211
  FROM tables_placing;
INSERT INTO ratings_board (name, size) VALUES ('black_spy', {players});
INSERT INTO ratings_standing (board_id, player_id, score, games, provisional, "order")
  SELECT game, player_id, round(750 + 30 * mu), games, false, -round(750 + 30 * mu) FROM ratings_rating;
INSERT INTO campaigns_campaign (id, name, stage, games, best, time_zone, public, evening, invite, created_at)
  SELECT 'season' || n, 'Season ' || n, 'running', '{{"black_spy": {{}}}}', 10, 'UTC', true, false, 'invite' || n, now()
  FROM generate_series(1, {players} / 200) n;
INSERT INTO campaigns_member (id, campaign_id, player_id, nickname, organiser, state, key)
  SELECT n + 1, 'season' || (n / 24 + 1), n + 1001, '', false, 'active', 'key' || n
  FROM generate_series(0, {players} / 200 * 24 - 1) n;
-- The matches are on paper. Their results follow the rated ones.
INSERT INTO tables_result (id, game, reason, teams, drawn, rated, ended_at)
  SELECT {results} + n, 'black_spy', '', false, false, false, now()
  FROM generate_series(1, {players} / 200 * 150) n;
INSERT INTO campaigns_campaignmatch (id, campaign_id, game, carried, paper_result_id)
  SELECT n + 1, 'season' || (n / 150 + 1), 'black_spy', false, {results} + n + 1
  FROM generate_series(0, {players} / 200 * 150 - 1) n;
INSERT INTO campaigns_matchseat (match_id, number, member_id)
  SELECT n + 1, seat, n / 150 * 24 + (n * 7 + seat * (1 + n % 5)) % 24 + 1
  FROM generate_series(0, {players} / 200 * 150 - 1) n, generate_series(0, 3) seat;
INSERT INTO tables_placing (result_id, player_id, seat, rank, score, resigned, side, figures)
  SELECT {results} + match_id, member_id + 1000, number, number + 1, 90, false, '', '{{}}'
  FROM campaigns_matchseat;
INSERT INTO campaigns_ledgerline (match_id, number, result_id, reason, written_at)
  SELECT id, 1, paper_result_id, '', now() FROM campaigns_campaignmatch;
VACUUM ANALYZE
