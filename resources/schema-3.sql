-- Hosted APIs. Their price is that of a million output tokens.
ALTER TABLE prices ADD COLUMN model TEXT NOT NULL DEFAULT '';
ALTER TABLE prices ADD COLUMN input_price REAL NOT NULL DEFAULT 0;
ALTER TABLE prices ADD COLUMN cached_price REAL;
