-- For BigQuery, on Google Cloud's billing export. Put in your own table, and save the result as CSV.
-- It keeps the columns that Rackoner reads, adds up the rows that differ only in the others, and gives each type of
-- credit a row of its own.
SELECT
  usage_start_time, usage_end_time, cost_type, currency,
  sku.description AS sku_description,
  project.id AS project_id,
  usage.pricing_unit AS usage_pricing_unit,
  consumption_model.description AS consumption_model_description,
  part.credit AS credit_type,
  SUM(part.used) AS usage_amount_in_pricing_units,
  SUM(part.money) AS cost
FROM `your_project.your_dataset.gcp_billing_export_v1_XXXXXX`,
  UNNEST(ARRAY_CONCAT(
    [STRUCT('' AS credit, usage.amount_in_pricing_units AS used, cost AS money)],
    ARRAY(SELECT AS STRUCT COALESCE(c.type, c.name) AS credit, 0.0 AS used, c.amount AS money FROM UNNEST(credits) AS c)
  )) AS part
WHERE usage_start_time >= TIMESTAMP(DATE_SUB(DATE_TRUNC(CURRENT_DATE(), MONTH), INTERVAL 3 MONTH))
GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9
