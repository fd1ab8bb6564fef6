-- For DuckDB 1.3 or later, on an AWS, Azure or FOCUS bill in Parquet. Put your own folder in place of "bill".
-- It keeps the columns that Rackoner reads, and adds up the rows that differ only in the others.
SET TimeZone = 'UTC';
COPY (
  SELECT
    COLUMNS(lambda c: list_contains([%1], regexp_replace(lower(c), '[^a-z]', '', 'g'))),
    sum(COLUMNS(lambda c: list_contains([%2], regexp_replace(lower(c), '[^a-z]', '', 'g')))::DOUBLE)
  FROM read_parquet('bill/**/*.parquet', union_by_name = true, hive_partitioning = false)
  GROUP BY ALL
) TO 'bill.csv.gz';
