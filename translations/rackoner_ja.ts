<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Text</name>
    <message>
        <source>List the catalog’s prices, import price lists, or extend its instance types.</source>
        <translation>カタログの価格の一覧表示、価格表のインポート、インスタンスタイプの追加を行います。</translation>
    </message>
    <message>
        <source>Only this GPU.</source>
        <translation>このGPUに限定します。</translation>
    </message>
    <message>
        <source>Only prices that hold in this region.</source>
        <translation>このリージョンで有効な価格に限定します。</translation>
    </message>
    <message>
        <source>Only rows that meet at least this level.</source>
        <translation>このレベル以上を満たす行に限定します。</translation>
    </message>
    <message>
        <source>Say what to do with the catalog: list, import or types.</source>
        <translation>カタログに対する操作を list、import、types から指定してください。</translation>
    </message>
    <message>
        <source>Whose prices they are, if the list does not say.</source>
        <translation>価格表に記載がない場合のプロバイダーです。</translation>
    </message>
    <message>
        <source>Their date, if the list does not say. By default, the file’s.</source>
        <translation>価格表に記載がない場合の日付です。既定はファイルの日付です。</translation>
    </message>
    <message>
        <source>Leave the outliers out, in place of marking them.</source>
        <translation>外れ値に印を付ける代わりに、除外します。</translation>
    </message>
    <message>
        <source>Show what would be added, and add nothing.</source>
        <translation>追加される内容を表示するだけで、追加はしません。</translation>
    </message>
    <message>
        <source>Name the files to import.</source>
        <translation>インポートするファイルを指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) are outliers. Check them before use.</source>
        <translation>
            <numerusform>%n件の価格が外れ値です。使用前に確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Prices stored in the catalog: %1.</source>
        <translation>カタログに保存した価格：%1件。</translation>
    </message>
    <message>
        <source>List or extend the instance types by which bills are read.</source>
        <translation>請求データの読み取りに使うインスタンスタイプを一覧表示または追加します。</translation>
    </message>
    <message>
        <source>Add a type, or correct one. Repeatable.</source>
        <translation>タイプを追加または修正します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Remove a type of your own. Repeatable.</source>
        <translation>独自のタイプを削除します。複数回指定できます。</translation>
    </message>
    <message>
        <source>You have no instance type “%1”.</source>
        <translation>独自のインスタンスタイプ「%1」はありません。</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>出力を書き込めません。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>表の代わりにJSONを出力します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: rackoner %1</source>
        <translation>使い方：rackoner %1</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set には「%1」ではなく、KEY=VALUE を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には「%4」ではなく、%2〜%3の整数を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>「%1」は余分な引数です。</translation>
    </message>
    <message>
        <source>Change an input first, such as utilization=65% or lease.term_months=24. Repeatable.</source>
        <translation>先に入力項目を変更します（例：utilization=65%、lease.term_months=24）。複数回指定できます。</translation>
    </message>
    <message>
        <source>The workload that utilization and run_hours mean. By default, the largest.</source>
        <translation>utilization と run_hours の対象のワークロードです。既定は最大のものです。</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are: %2.</source>
        <translation>選択肢「%1」はありません。選択肢は次のとおりです：%2。</translation>
    </message>
    <message>
        <source>There is no workload “%1”.</source>
        <translation>ワークロード「%1」はありません。</translation>
    </message>
    <message>
        <source>Name a scenario file.</source>
        <translation>シナリオファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1, with --set: %2</source>
        <translation>%1（--set 適用後）：%2</translation>
    </message>
    <message>
        <source>Find where two options cost the same as one input moves.</source>
        <translation>1つの入力項目を動かして、2つの選択肢のコストが等しくなる点を求めます。</translation>
    </message>
    <message>
        <source>The ids of the two options.</source>
        <translation>2つの選択肢のIDです。</translation>
    </message>
    <message>
        <source>What to move: utilization, spend, run_hours, or any number’s key.</source>
        <translation>動かす対象です。utilization、spend、run_hours、または任意の数値のキーを指定します。</translation>
    </message>
    <message>
        <source>What stays while utilization moves. By default, spend.</source>
        <translation>稼働率を動かす間、固定する値です。既定は spend です。</translation>
    </message>
    <message>
        <source>Where the scan starts. By default, the slider’s or the key’s usual range.</source>
        <translation>走査の開始値です。既定はスライダーまたはキーの通常の範囲です。</translation>
    </message>
    <message>
        <source>Where the scan ends.</source>
        <translation>走査の終了値です。</translation>
    </message>
    <message>
        <source>--hold takes spend or peak, not “%1”.</source>
        <translation>--hold には「%1」ではなく、spend または peak を指定してください。</translation>
    </message>
    <message>
        <source>The scan would run from %1 to %2, but --from must be below --to.</source>
        <translation>走査範囲が%1〜%2になりますが、--from は --to より小さくしてください。</translation>
    </message>
    <message>
        <source>Name two different options, with --between A B.</source>
        <translation>--between A B で、異なる2つの選択肢を指定してください。</translation>
    </message>
    <message>
        <source>Say what to move, with --over.</source>
        <translation>--over で、動かす対象を指定してください。</translation>
    </message>
    <message>
        <source>--hold matters only when utilization moves.</source>
        <translation>--hold は、稼働率を動かす場合にのみ有効です。</translation>
    </message>
    <message>
        <source>Open the window, on the scenario file if one is given.</source>
        <translation>ウィンドウを開きます。シナリオファイルの指定があれば、それを開きます。</translation>
    </message>
    <message>
        <source>Show this help. After a subcommand, show its options.</source>
        <translation>このヘルプを表示します。サブコマンドの後に指定すると、そのオプションを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Rackoner compares renting, committing to, leasing and owning GPUs.</source>
        <translation>Rackonerは、GPUの従量利用、コミット、リース、保有を比較します。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>使い方：</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or failed write, 2 wrong usage.</source>
        <translation>終了ステータス：0 正常終了、1 入力の誤りまたは書き込み失敗、2 使い方の誤り。</translation>
    </message>
    <message>
        <source>There is no option “%1” here. A subcommand comes first.</source>
        <translation>ここではオプション「%1」は使えません。先にサブコマンドを指定してください。</translation>
    </message>
    <message>
        <source>The window opens one file, with no options. A subcommand comes first.</source>
        <translation>ウィンドウで開けるのは1ファイルだけで、オプションは指定できません。先にサブコマンドを指定してください。</translation>
    </message>
    <message>
        <source>There is no subcommand “%1”. The subcommands are: %2.</source>
        <translation>サブコマンド「%1」はありません。サブコマンドは次のとおりです：%2。</translation>
    </message>
    <message>
        <source>See rackoner --help.</source>
        <translation>rackoner --help を参照してください。</translation>
    </message>
    <message>
        <source>Print the verdict, every option’s cost and the decision matrix.</source>
        <translation>判定、各選択肢のコスト、判断マトリクスを出力します。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an option and a doubt about it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Write the board report (.pdf), the workbook (.xlsx) or the ledger (.csv).</source>
        <translation>取締役会報告書（.pdf）、ブック（.xlsx）、支出明細（.csv）を書き出します。</translation>
    </message>
    <message>
        <source>For a report: a4 or letter.</source>
        <translation>報告書用：a4 または letter。</translation>
    </message>
    <message>
        <source>For a report: only page one.</source>
        <translation>報告書用：1ページ目のみ出力します。</translation>
    </message>
    <message>
        <source>For a report: the sections after page one, such as options,stresses.</source>
        <translation>報告書用：2ページ目以降のセクションです（例：options,stresses）。</translation>
    </message>
    <message>
        <source>Say where to write it, with --output and a name that ends in .pdf, .xlsx or .csv.</source>
        <translation>--output で、.pdf、.xlsx、.csv のいずれかで終わる出力先を指定してください。</translation>
    </message>
    <message>
        <source>Wrote %1. Verdict: %2.</source>
        <translation>%1を書き出しました。判定：%2。</translation>
    </message>
    <message>
        <source>Measure demand from scheduler logs, cloud bills, monitoring exports or tables.</source>
        <translation>スケジューラーのログ、クラウドの請求データ、監視データ、表から需要を実測します。</translation>
    </message>
    <message>
        <source>Where to write the scenario with the demand in it.</source>
        <translation>需要を反映したシナリオの出力先です。</translation>
    </message>
    <message>
        <source>The workload that is replaced. By default, the largest.</source>
        <translation>置き換えるワークロードです。既定は最大のものです。</translation>
    </message>
    <message>
        <source>Whether the demand replaces that workload or all, or is added.</source>
        <translation>需要でそのワークロードを置き換えるか、すべてを置き換えるか、追加するかを指定します。</translation>
    </message>
    <message>
        <source>Change an input of the scenario afterwards. Repeatable.</source>
        <translation>反映後にシナリオの入力項目を変更します。複数回指定できます。</translation>
    </message>
    <message>
        <source>The first day.</source>
        <translation>開始日です。</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>終了日です。</translation>
    </message>
    <message>
        <source>Only this partition. Repeatable.</source>
        <translation>このパーティションに限定します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Only this account. Repeatable.</source>
        <translation>このアカウントに限定します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Only this type of GPU. Repeatable.</source>
        <translation>この種類のGPUに限定します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Make a workload for each.</source>
        <translation>それぞれについてワークロードを作成します。</translation>
    </message>
    <message>
        <source>Count a row in each file that holds it.</source>
        <translation>同じ行を、それを含むファイルごとに数えます。</translation>
    </message>
    <message>
        <source>The GPUs of a type that the catalog lacks. Repeatable.</source>
        <translation>カタログにないタイプのGPUです。複数回指定できます。</translation>
    </message>
    <message>
        <source>A GPU is in use while it is busier than this. By default, 0%.</source>
        <translation>ビジー率がこれを超える間、GPUを使用中とみなします。既定は0%です。</translation>
    </message>
    <message>
        <source>What the series of a query, or the other columns of a table, hold.</source>
        <translation>クエリの系列、または表のその他の列が表す内容です。</translation>
    </message>
    <message>
        <source>The unit of durations that are bare numbers.</source>
        <translation>数値のみの所要時間の単位です。</translation>
    </message>
    <message>
        <source>A table’s column for “%1”: its heading, its number, or none.</source>
        <translation>表で「%1」に使う列です。見出し、列番号、または none を指定します。</translation>
    </message>
    <message>
        <source>--take %1 changes nothing, since these files do not give it.</source>
        <translation>これらのファイルには該当する情報がないため、--take %1 は効果がありません。</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>取り込み済み：%1</translation>
    </message>
    <message>
        <source>Not taken without --take %1: %2</source>
        <translation>--take %1 の指定がないため未取り込み：%2</translation>
    </message>
    <message>
        <source>For Slurm, run: %1</source>
        <translation>Slurmでは次を実行してください：%1</translation>
    </message>
    <message>
        <source>--into and --output go together.</source>
        <translation>--into と --output は一緒に指定してください。</translation>
    </message>
    <message>
        <source>--%1 needs a scenario, from --into.</source>
        <translation>--%1 には、--into によるシナリオの指定が必要です。</translation>
    </message>
    <message>
        <source>Whether 03/04/2026 has the day or the month first.</source>
        <translation>03/04/2026 で、日と月のどちらが先かを指定します。</translation>
    </message>
    <message>
        <source>The decimal mark, where 1.234 or 1,234 could be either.</source>
        <translation>1.234 や 1,234 がどちらにも読める場合の小数点記号です。</translation>
    </message>
    <message>
        <source>What a time is that is a bare number.</source>
        <translation>数値のみの時刻が表す内容です。</translation>
    </message>
    <message>
        <source>Of text that is not UTF-8 and has no byte order mark, such as windows-1252.</source>
        <translation>UTF-8でなくBOMもないテキストの文字コードです（例：windows-1252）。</translation>
    </message>
    <message>
        <source>--%1 takes a day such as 2026-05-17, not “%2”.</source>
        <translation>--%1 には「%2」ではなく、2026-05-17 のような日付を指定してください。</translation>
    </message>
    <message>
        <source>--busy-above takes a share under 100%, such as 5% or 0.05.</source>
        <translation>--busy-above には、5% や 0.05 のような100%未満の割合を指定してください。</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <comment>a warning, and flags</comment>
        <translation>%1%2 を参照してください。</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <comment>a question, and flags</comment>
        <translation>%1%2 を使用してください。</translation>
    </message>
    <message>
        <source>List the templates.</source>
        <translation>テンプレートを一覧表示します。</translation>
    </message>
    <message>
        <source>Name a template, or ask for --list.</source>
        <translation>テンプレートを指定するか、--list を使用してください。</translation>
    </message>
    <message>
        <source>Say where to write it, with --output.</source>
        <translation>--output で出力先を指定してください。</translation>
    </message>
    <message>
        <source>Print each option’s chance of being the cheapest, over the file’s ranges.</source>
        <translation>ファイルに指定された範囲に基づき、各選択肢が最安になる確率を出力します。</translation>
    </message>
    <message>
        <source>How many futures to simulate. By default, 100,000.</source>
        <translation>シミュレーションの試行回数です。既定は100,000回です。</translation>
    </message>
    <message>
        <source>The same seed gives the same result. By default, 1.</source>
        <translation>シードが同じなら結果も同じです。既定は1です。</translation>
    </message>
    <message>
        <source>By default, one for each core. The result does not depend on it.</source>
        <translation>既定はコアごとに1つです。結果には影響しません。</translation>
    </message>
    <message>
        <source>Also write every trial to this CSV file.</source>
        <translation>すべての試行をこのCSVファイルにも書き出します。</translation>
    </message>
    <message>
        <source>Use the ranges that Rackoner offers, in place of the file’s.</source>
        <translation>ファイルの範囲の代わりに、Rackonerが提案する範囲を使います。</translation>
    </message>
    <message>
        <source>The file has no “uncertainty”, so every trial is the same. Give some ranges, or add --offered.</source>
        <translation>ファイルに「uncertainty」がないため、すべての試行が同じ結果になります。範囲を指定するか、--offered を追加してください。</translation>
    </message>
    <message>
        <source>Price an option for each month of signature, and name the best.</source>
        <translation>契約月ごとに選択肢のコストを算定し、最適な月を示します。</translation>
    </message>
    <message>
        <source>The option to sign.</source>
        <translation>契約する選択肢です。</translation>
    </message>
    <message>
        <source>Name the option to sign, with --option.</source>
        <translation>--option で、契約する選択肢を指定してください。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see rackoner --help.</source>
        <translation>ウィンドウを開くディスプレイがありません。サブコマンドはディスプレイなしで使えます。rackoner --help を参照してください。</translation>
    </message>
    <message>
        <source>SemiAnalysis ClusterMAX</source>
        <translation>SemiAnalysis ClusterMAX</translation>
    </message>
    <message>
        <source>The suggested spare pool</source>
        <translation>推奨スペアプール</translation>
    </message>
    <message>
        <source>A job of eight replica groups</source>
        <translation>8つのレプリカグループからなるジョブ</translation>
    </message>
    <message>
        <source>No price is published</source>
        <translation>価格は非公表</translation>
    </message>
    <message>
        <source>Cold spare</source>
        <translation>コールドスペア</translation>
    </message>
    <message>
        <source>Hot spares</source>
        <translation>ホットスペア</translation>
    </message>
    <message>
        <source>TorchFT</source>
        <translation>TorchFT</translation>
    </message>
    <message>
        <source>HyperPod checkpointless</source>
        <translation>HyperPod checkpointless</translation>
    </message>
    <message>
        <source>TorchPass</source>
        <translation>TorchPass</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>移行</translation>
    </message>
    <message>
        <source>Staffing</source>
        <translation>人員体制</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成長率</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>稼働率</translation>
    </message>
    <message>
        <source>Node prices</source>
        <translation>ノード価格</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>売却</translation>
    </message>
    <message>
        <source>Spot capacity</source>
        <translation>スポット容量</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Prices: %1</source>
        <translation>価格：%1</translation>
    </message>
    <message>
        <source>Vendors’ migration guides</source>
        <translation>ベンダーの移行ガイド</translation>
    </message>
    <message>
        <source>Over a direct link</source>
        <translation>専用線経由</translation>
    </message>
    <message>
        <source>One job, of at most 64 GPUs</source>
        <translation>1ジョブ分（最大64 GPU）</translation>
    </message>
    <message>
        <source>A misconfigured fabric</source>
        <translation>ファブリックの設定ミス</translation>
    </message>
    <message>
        <source>A slow transfer</source>
        <translation>低速な転送</translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation>サーマルスロットリング</translation>
    </message>
    <message numerus="yes">
        <source>With %n option(s), there can be from 1 to %1 trials.</source>
        <translation>
            <numerusform>選択肢が%n件の場合、試行回数は1〜%1回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Demand halves</source>
        <translation>需要が半減</translation>
    </message>
    <message>
        <source>Demand doubles</source>
        <translation>需要が倍増</translation>
    </message>
    <message>
        <source>Price trend 20 points lower</source>
        <translation>価格トレンドが20ポイント低下</translation>
    </message>
    <message>
        <source>Price trend 20 points higher</source>
        <translation>価格トレンドが20ポイント上昇</translation>
    </message>
    <message>
        <source>The move overruns by 75%</source>
        <translation>移行が75%超過</translation>
    </message>
    <message>
        <source>No resale value</source>
        <translation>売却価値なし</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Facility and power</source>
        <translation>施設・電力</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>管理基盤</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>サポート</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>人員</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>デバッグ</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>コンプライアンス</translation>
    </message>
    <message>
        <source>Setup and overlap</source>
        <translation>導入・重複期間</translation>
    </message>
    <message>
        <source>Today’s bill until cutover</source>
        <translation>切り替えまでの現行費用</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>撤退</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>GPUs by the hour</source>
        <translation>時間課金のGPU</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>賃料</translation>
    </message>
    <message>
        <source>Prepaid rent used</source>
        <translation>前払賃料の充当</translation>
    </message>
    <message>
        <source>Prepayment</source>
        <translation>前払金</translation>
    </message>
    <message>
        <source>Purchase, with extras</source>
        <translation>購入（付帯設備込み）</translation>
    </message>
    <message>
        <source>Resale value at the horizon</source>
        <translation>評価期間末の売却価値</translation>
    </message>
    <message>
        <source>Extras not used up at the horizon</source>
        <translation>評価期間末の付帯設備の未償却分</translation>
    </message>
    <message>
        <source>Prepayment not used up at the horizon</source>
        <translation>評価期間末の前払金の未充当分</translation>
    </message>
    <message>
        <source>Rent settled at the horizon</source>
        <translation>評価期間末の賃料精算</translation>
    </message>
    <message>
        <source>Facility fee</source>
        <translation>施設利用料</translation>
    </message>
    <message>
        <source>Colocation</source>
        <translation>コロケーション</translation>
    </message>
    <message>
        <source>Power when idle</source>
        <translation>アイドル時の電力</translation>
    </message>
    <message>
        <source>Extra power when busy</source>
        <translation>稼働時の追加電力</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>エグレス</translation>
    </message>
    <message>
        <source>Network fees</source>
        <translation>ネットワーク料金</translation>
    </message>
    <message>
        <source>Support on rent and fees</source>
        <translation>賃料・固定料金分のサポート</translation>
    </message>
    <message>
        <source>Support on use</source>
        <translation>従量分のサポート</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>保守</translation>
    </message>
    <message>
        <source>Engineers</source>
        <translation>エンジニア</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>導入</translation>
    </message>
    <message>
        <source>Support tiers and least fee</source>
        <translation>サポートの段階料率と最低料金</translation>
    </message>
    <message>
        <source>Replacing engineers who leave</source>
        <translation>離職者の補充</translation>
    </message>
    <message>
        <source>Sale of today’s hardware</source>
        <translation>現行ハードウェアの売却</translation>
    </message>
    <message>
        <source>Value of today’s hardware at the horizon</source>
        <translation>評価期間末の現行ハードウェアの価値</translation>
    </message>
    <message>
        <source>Fault-tolerance licence</source>
        <translation>耐障害機能のライセンス</translation>
    </message>
    <message>
        <source>Credits used</source>
        <translation>クレジット充当</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>検知</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Start and restart</source>
        <translation>起動・再起動</translation>
    </message>
    <message>
        <source>Redone work</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Checkpoint writes</source>
        <translation>チェックポイント書込</translation>
    </message>
    <message>
        <source>Tolerance overhead</source>
        <translation>耐障害オーバーヘッド</translation>
    </message>
    <message>
        <source>Idle spares</source>
        <translation>待機スペア</translation>
    </message>
    <message>
        <source>Useful GPUs</source>
        <translation>有効GPU</translation>
    </message>
    <message>
        <source>Lost GPUs</source>
        <translation>損失GPU</translation>
    </message>
    <message>
        <source>Idle GPUs</source>
        <translation>アイドルGPU</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>施設</translation>
    </message>
    <message>
        <source>Storage, network</source>
        <translation>ストレージ・通信</translation>
    </message>
    <message>
        <source>Support, services</source>
        <translation>サポート・サービス</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移行</translation>
    </message>
    <message>
        <source>Until cutover</source>
        <translation>切り替えまで</translation>
    </message>
    <message>
        <source>Goodput loss</source>
        <translation>グッドプット損失</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>クラウド</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <translation>ベアメタル</translation>
    </message>
    <message>
        <source>Run length</source>
        <translation>実行時間</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>利用額</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Predictability</source>
        <translation>予測可能性</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>規模</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>評価期間</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>頑健</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>条件次第</translation>
    </message>
    <message>
        <source>Close call</source>
        <translation>僅差</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>財務</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>Thresholds of the rules of thumb</source>
        <translation>経験則のしきい値</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>ワークロード：%1</translation>
    </message>
    <message>
        <source>Option: %1</source>
        <translation>選択肢：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an input and its value</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No source given</source>
        <translation>出典なし</translation>
    </message>
    <message>
        <source>Left at their defaults, with no source. %1.</source>
        <translation>次の項目は既定値のままで、出典はありません。%1。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>The ranges behind the simulated futures</source>
        <translation>シミュレーションの前提となる範囲</translation>
    </message>
    <message>
        <source>The same work on every option</source>
        <translation>すべての選択肢で同じ処理量</translation>
    </message>
    <message>
        <source>Cash, month by month</source>
        <translation>月ごとの支出</translation>
    </message>
    <message>
        <source>Each month counts GPUs, facility, storage, network, support, staff and compliance. A move adds its setup, and today’s bill until the work has moved. At the horizon, resale value and unused prepayment come back. Present cost discounts all of it to the start of month 1.</source>
        <translation>毎月、GPU、施設、ストレージ、ネットワーク、サポート、人員、コンプライアンスの費用を計上します。移行する場合は、導入費用と、移行完了までの現行費用を加えます。評価期間末には、売却価値と未充当の前払金を戻し入れます。現在価値コストは、これらすべてを1か月目の初めの時点に割り引いたものです。</translation>
    </message>
    <message>
        <source>The verdict and its grade</source>
        <translation>判定とその確度</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限界</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The report&apos;s date, as a pattern of Qt&apos;s.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>How to source our GPUs</source>
        <translation>GPUの調達方針について</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A month in a list, as a pattern of Qt&apos;s.
----------
A month and its year, as a pattern of Qt&apos;s.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>On balance, the rules of thumb lean neither way.</source>
        <translation>経験則は、全体としてどちらにも寄っていません。</translation>
    </message>
    <message>
        <source>The rules of thumb lean to the cloud.</source>
        <translation>経験則はクラウド寄りです。</translation>
    </message>
    <message>
        <source>The rules of thumb lean to bare metal.</source>
        <translation>経験則はベアメタル寄りです。</translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and none is excluded.</source>
        <translation>
            <numerusform>同じ有効処理量のコストを%n件の選択肢で算定しました。除外されたものはありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and the requirements exclude %1.</source>
        <translation>
            <numerusform>同じ有効処理量のコストを%n件の選択肢で算定しました。うち%1件は要件により除外されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Term, months</source>
        <translation>期間（月）</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>現在価値コスト</translation>
    </message>
    <message>
        <source>A useful GPU-hour</source>
        <translation>有効GPU時間単価</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>初期支払</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>コミット額</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>回収期間</translation>
    </message>
    <message>
        <source>Excluded. %1</source>
        <translation>除外。%1</translation>
    </message>
    <message>
        <source>Fiscal year</source>
        <translation>会計年度</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>設備投資</translation>
    </message>
    <message>
        <source>Operating</source>
        <translation>運用費</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Staying put</source>
        <translation>現状維持</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>削減額</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定費</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変動費</translation>
    </message>
    <message>
        <source>Settled at the horizon</source>
        <translation>評価期間末の精算</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Operating cash: fixed against variable</source>
        <translation>運用費の内訳：固定費と変動費</translation>
    </message>
    <message>
        <source>A dashed line with a hollow badge is an excluded option.</source>
        <translation>白抜きのバッジが付いた破線は、除外された選択肢です。</translation>
    </message>
    <message>
        <source>Present cost by line</source>
        <translation>費目別の現在価値コスト</translation>
    </message>
    <message>
        <source>GPU-hours are useful, lost to failures and reruns, or idle. The bars run in the order of the key.</source>
        <translation>GPU時間は、有効、障害と再実行による損失、アイドルに分かれます。棒グラフは凡例の順に並んでいます。</translation>
    </message>
    <message>
        <source>%1 (excluded)</source>
        <translation>%1（除外）</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>当社</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>Leans to</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>不一致</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted at %1</source>
        <translation>
            <numerusform>%nか月、割引率%1</numerusform>
        </translation>
    </message>
    <message>
        <source>More than today</source>
        <translation>現行比の増加額</translation>
    </message>
    <message>
        <source>Saved against today</source>
        <translation>現行比の削減額</translation>
    </message>
    <message>
        <source>Staying put costs %1</source>
        <translation>現状維持の場合は%1</translation>
    </message>
    <message>
        <source>It is never behind today</source>
        <translation>常に現行の支出以下</translation>
    </message>
    <message>
        <source>Not within the horizon</source>
        <translation>評価期間内に回収不可</translation>
    </message>
    <message>
        <source>Saved by not moving</source>
        <translation>移行しないことによる削減額</translation>
    </message>
    <message>
        <source>Against the runner-up</source>
        <translation>次点との比較</translation>
    </message>
    <message>
        <source>A month, all in</source>
        <translation>月額（すべて込み）</translation>
    </message>
    <message>
        <source>%1 of it is fixed</source>
        <translation>うち%1が固定費</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Cost of moving</source>
        <translation>移行費用</translation>
    </message>
    <message>
        <source>So nothing to pay back</source>
        <translation>回収すべき額はなし</translation>
    </message>
    <message>
        <source>No other plan meets the requirements.</source>
        <translation>要件を満たす案はほかにありません。</translation>
    </message>
    <message>
        <source>No lower price for its GPUs would make it win.</source>
        <translation>GPUの価格をいくら下げても最安にはなりません。</translation>
    </message>
    <message>
        <source>Where we stand</source>
        <translation>現状</translation>
    </message>
    <message>
        <source>No resolution can be proposed</source>
        <translation>提案できる決議案はありません</translation>
    </message>
    <message>
        <source>A requirement has to give way, or another offer has to be found, before anything is signed.</source>
        <translation>契約の前に、いずれかの要件を緩和するか、別の提案を探す必要があります。</translation>
    </message>
    <message>
        <source>Present cost of staying put</source>
        <translation>現状維持の現在価値コスト</translation>
    </message>
    <message>
        <source>Options compared</source>
        <translation>比較した選択肢</translation>
    </message>
    <message>
        <source>All of them are excluded</source>
        <translation>すべて除外</translation>
    </message>
    <message>
        <source>Present cost of the nearest miss</source>
        <translation>要件に最も近い案の現在価値コスト</translation>
    </message>
    <message>
        <source>The nearest miss</source>
        <translation>要件に最も近い案</translation>
    </message>
    <message>
        <source>Also to note</source>
        <translation>その他の留意点</translation>
    </message>
    <message>
        <source>The runner-up</source>
        <translation>次点</translation>
    </message>
    <message>
        <source>What could go wrong</source>
        <translation>想定されるリスク</translation>
    </message>
    <message>
        <source>How sure we are</source>
        <translation>判定の確からしさ</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Type in the blue cells, and every sheet follows. The plan is not sized again: for that, change the scenario in Rackoner.</source>
        <translation>青いセルに入力すると、すべてのシートに反映されます。調達規模は再算定されません。再算定するには、Rackonerでシナリオを変更してください。</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>From the yearly rates. Month 0 is the start, and each month is paid at its end.</source>
        <translation>年率から算出しています。月0が開始時点で、各月の支払いは月末に行います。</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出所区分</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Settled by Rackoner</source>
        <translation>Rackonerで確定済み</translation>
    </message>
    <message>
        <source>These gave the quantities, the calendar and the verdict, or play no part. Changing them here changes nothing.</source>
        <translation>これらは数量、日程、判定の算出に使われたか、計算に関係しない項目です。ここで変更しても何も変わりません。</translation>
    </message>
    <message>
        <source>%1: step %2 starts at</source>
        <translation>%1：第%2段階の開始値</translation>
    </message>
    <message>
        <source>%1: rate of step %2</source>
        <translation>%1：第%2段階の料率</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Discount factor</source>
        <translation>割引係数</translation>
    </message>
    <message>
        <source>Price index</source>
        <translation>価格指数</translation>
    </message>
    <message>
        <source>Inflation index</source>
        <translation>コスト上昇指数</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Each phase includes a contingency of %1.</source>
        <translation>各フェーズには%1の予備期間が含まれます。</translation>
    </message>
    <message>
        <source>The months of paying for both</source>
        <translation>二重払いの期間</translation>
    </message>
    <message>
        <source>Cumulative cash, not discounted.</source>
        <translation>累計支出（割引前）です。</translation>
    </message>
    <message>
        <source>People and equipment</source>
        <translation>人員と設備</translation>
    </message>
    <message>
        <source>If it overruns</source>
        <translation>計画を超過した場合</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>超過要因</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>In the figures</source>
        <translation>数値への反映</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Goodput is the share of working GPUs’ hours that does useful work. Hours and money are those of the first month on each option.</source>
        <translation>グッドプットは、稼働中のGPUの時間のうち、有効な処理に使われる割合です。時間と金額は、各選択肢の初月のものです。</translation>
    </message>
    <message>
        <source>Where the lost hours go</source>
        <translation>損失時間の内訳</translation>
    </message>
    <message>
        <source>The cost stack</source>
        <translation>コスト構成</translation>
    </message>
    <message>
        <source>Two offers at one price</source>
        <translation>同一価格での2案比較</translation>
    </message>
    <message>
        <source>Goodput against job size</source>
        <translation>ジョブ規模とグッドプット</translation>
    </message>
    <message>
        <source>Failure responses</source>
        <translation>障害対応方式</translation>
    </message>
    <message>
        <source>When to sign</source>
        <translation>契約の時期</translation>
    </message>
    <message>
        <source>Everything, or only training</source>
        <translation>全面移行か、学習のみか</translation>
    </message>
    <message>
        <source>The checklist</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>GPUs to run</source>
        <translation>運用するGPU数</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU時間</translation>
    </message>
    <message>
        <source>Busy share</source>
        <translation>ビジー率</translation>
    </message>
    <message>
        <source>Months to the cutover</source>
        <translation>切り替えまでの月数</translation>
    </message>
    <message>
        <source>Part of the month</source>
        <translation>月のうちの割合</translation>
    </message>
    <message>
        <source>Nodes in service</source>
        <translation>運用中のノード数</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>In formulas, 730 is the hours in a month and 1000 the GB in a TB. Other whole numbers are months, or the GPUs in a node.</source>
        <translation>数式中の730は1か月の時間数、1000は1 TBあたりのGB数です。その他の整数は、月数またはノードあたりのGPU数です。</translation>
    </message>
    <message>
        <source>%1, from month %2</source>
        <translation>%1（%2か月目から）</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時期</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>支出</translation>
    </message>
    <message>
        <source>Present value</source>
        <translation>現在価値</translation>
    </message>
    <message>
        <source>All months</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Workings that hold for more than a month</source>
        <translation>複数の月に共通する計算過程</translation>
    </message>
    <message>
        <source>Line: %1</source>
        <translation>費目：%1</translation>
    </message>
    <message>
        <source>%1 (no cash)</source>
        <translation>%1（非資金）</translation>
    </message>
    <message>
        <source>This paper</source>
        <translation>本資料</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a stress and what it changes</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The saving of %1</source>
        <translation>%1による削減額</translation>
    </message>
    <message>
        <source>The range of the cash paid</source>
        <translation>支出の幅</translation>
    </message>
    <message>
        <source>What to find out next</source>
        <translation>次に確認すべきこと</translation>
    </message>
    <message>
        <source>How much to sign for, on %1</source>
        <translation>%1で契約すべき規模</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>優位幅を左右する要因</translation>
    </message>
    <message>
        <source>Who wins where</source>
        <translation>条件別の最安の選択肢</translation>
    </message>
    <message>
        <source>For a scenario of this size, the winner map and what moves the lead are left to Rackoner’s Risk page.</source>
        <translation>この規模のシナリオでは、最安マップと優位幅を左右する要因は、Rackonerの「リスク」ページでご確認ください。</translation>
    </message>
    <message numerus="yes">
        <source>We also looked at %n other case(s), with every option sized afresh.</source>
        <translation>
            <numerusform>このほかに%n件のケースを、すべての選択肢の規模を算定し直して検討しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs that differ</source>
        <translation>異なる入力項目</translation>
    </message>
    <message>
        <source>What each difference is worth in “%1”</source>
        <translation>「%1」での各差異の影響額</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Verdict: %1.</source>
        <translation>判定：%1。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>GPUs signed for</source>
        <translation>契約GPU数</translation>
    </message>
    <message>
        <source>Saving against today</source>
        <translation>現行比の削減額</translation>
    </message>
    <message>
        <source>Total cash</source>
        <translation>支出合計</translation>
    </message>
    <message>
        <source>Cash, not discounted: %1</source>
        <translation>支出（割引前）：%1</translation>
    </message>
    <message>
        <source>Payback, as of the export</source>
        <translation>回収期間（エクスポート時点）</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>適格</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>除外：%1</translation>
    </message>
    <message>
        <source>Nothing was saved, since the workbook cannot be put together: %1</source>
        <translation>ブックを作成できないため、保存されませんでした：%1</translation>
    </message>
    <message>
        <source>Measured: %1, %2 to %3</source>
        <translation>実測：%1、%2〜%3</translation>
    </message>
    <message numerus="yes">
        <source>Measured: %1, %n day(s)</source>
        <translation>
            <numerusform>実測：%1、%n日間</numerusform>
        </translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>その他の処理</translation>
    </message>
    <message>
        <source>Account %1</source>
        <translation>アカウント%1</translation>
    </message>
    <message>
        <source>Run length and job size</source>
        <translation>実行時間とジョブ規模</translation>
    </message>
    <message>
        <source>Replace one workload</source>
        <translation>1つのワークロードを置換</translation>
    </message>
    <message>
        <source>Replace all workloads</source>
        <translation>全ワークロードを置換</translation>
    </message>
    <message>
        <source>Add to the workloads</source>
        <translation>ワークロードに追加</translation>
    </message>
    <message>
        <source>The bill’s price may not be the whole price.</source>
        <translation>請求データの単価には、費用の一部が含まれていない可能性があります。</translation>
    </message>
    <message>
        <source>%1 of storage, for %2 a month</source>
        <translation>ストレージ%1、月額%2</translation>
    </message>
    <message>
        <source>%1 of egress, for %2 a month</source>
        <translation>エグレス%1、月額%2</translation>
    </message>
    <message>
        <source>Runs of %1, on %2</source>
        <translation>実行時間%1、規模%2</translation>
    </message>
    <message>
        <source>Half of the GPU-hours were in longer jobs, and half in larger ones.</source>
        <translation>GPU時間の半分はこれより長いジョブ、また半分はこれより大きいジョブによるものです。</translation>
    </message>
    <message>
        <source>Growth of %1</source>
        <translation>成長率%1</translation>
    </message>
    <message>
        <source>A past trend is no forecast.</source>
        <translation>過去の傾向は予測ではありません。</translation>
    </message>
    <message>
        <source>The bill is in %1 and the scenario in %2, so no price is taken from it.</source>
        <translation>請求データは%1建て、シナリオは%2建てのため、単価は取り込みません。</translation>
    </message>
    <message numerus="yes">
        <source>The scenario keeps %n other workload(s), on top of this demand.</source>
        <translation>
            <numerusform>シナリオには、この需要に加えてほかの%n件のワークロードが残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no use of GPUs to put into the scenario.</source>
        <translation>シナリオに反映できるGPUの使用実績がありません。</translation>
    </message>
    <message>
        <source>The average is under %1, which is too little to plan for.</source>
        <translation>平均が%1未満で、計画を立てるには少なすぎます。</translation>
    </message>
    <message>
        <source>Measured work</source>
        <translation>実測した処理</translation>
    </message>
    <message>
        <source>the start of the usage</source>
        <translation>使用開始日時</translation>
    </message>
    <message>
        <source>the amount that was used</source>
        <translation>使用量</translation>
    </message>
    <message>
        <source>the line item’s type</source>
        <translation>明細項目の種類</translation>
    </message>
    <message>
        <source>the instance type, or a description with it</source>
        <translation>インスタンスタイプ、またはそれを含む説明</translation>
    </message>
    <message>
        <source>the unit of the usage</source>
        <translation>使用量の単位</translation>
    </message>
    <message>
        <source>Some rows are in %1 and others in %2. Import one currency at a time.</source>
        <translation>%1建ての行と%2建ての行が混在しています。通貨ごとにインポートしてください。</translation>
    </message>
    <message>
        <source>The bill has no column of costs, so it gives hours and no price.</source>
        <translation>請求データにコストの列がないため、時間数はわかりますが、単価はわかりません。</translation>
    </message>
    <message>
        <source>The bill has no EffectiveCost, so BilledCost was used. That leaves out what was paid in advance.</source>
        <translation>請求データに EffectiveCost がないため、BilledCost を使いました。前払い分は含まれません。</translation>
    </message>
    <message>
        <source>Rows have no end, and were taken to last an hour.</source>
        <translation>行に終了日時がないため、各行を1時間分とみなしました。</translation>
    </message>
    <message>
        <source>“%1” looks like a GPU or another accelerator, but is not among the instance types. Its %2 and %3 are left out until it is added.</source>
        <translation>「%1」はGPUなどのアクセラレーターと思われますが、インスタンスタイプに登録されていません。追加するまで、その%2と%3は集計に含めません。</translation>
    </message>
    <message>
        <source>Credits of %1 are not taken off the price, since they will run out. Enter what is left of them as the option’s credits.</source>
        <translation>クレジット%1は、いずれなくなるため単価から差し引いていません。残高を選択肢のクレジットとして入力してください。</translation>
    </message>
    <message>
        <source>Discounts of %1 name no GPU, and are not in the price. Export net costs to have them in it.</source>
        <translation>値引き%1は対象のGPUが不明なため、単価に含めていません。含めるには、正味コストをエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 was paid for commitments that went unused. That is not in the price.</source>
        <translation>未使用のコミットに%1が支払われています。これは単価に含めていません。</translation>
    </message>
    <message>
        <source>Commitments that cost %1 are not in the price. Export amortized costs, with all credits, to have them in it.</source>
        <translation>コミットの費用%1は単価に含めていません。含めるには、すべてのクレジットを含む償却コストをエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 were reserved but unused. They count, since they were held and paid for.</source>
        <translation>%1は予約されたまま未使用でした。確保して支払っているため、集計に含めます。</translation>
    </message>
    <message>
        <source>The machines that hold the older GPUs cannot be told from others, so the price leaves them out.</source>
        <translation>旧世代のGPUを搭載するマシンをほかと区別できないため、その費用は単価に含めていません。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>文字コード「%1」は不明です。windows-1252 や Shift_JIS などの名前を試してください。</translation>
    </message>
    <message>
        <source>Busy is not allocated. A GPU counts here only while it works, but a job holds it, and is billed for it, while it waits too. Real demand is higher, so prefer a scheduler’s log or a bill.</source>
        <translation>ビジーと割り当ては異なります。ここではGPUが処理中の時間だけを数えますが、ジョブは待機中もGPUを確保し、課金されます。実際の需要はこれより大きいため、スケジューラーのログか請求データの使用をお勧めします。</translation>
    </message>
    <message numerus="yes">
        <source>No GPUs were found in %Ln row(s).</source>
        <translation>
            <numerusform>%Ln行の中にGPUは見つかりませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU was in use in what is chosen.</source>
        <translation>選択した範囲には、使用中のGPUがありません。</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too short to plan from. Four weeks show the weekly pattern, and three months a trend.</source>
        <translation>履歴の期間が%1しかなく、計画には短すぎます。週ごとのパターンの把握には4週間、傾向の把握には3か月が必要です。</translation>
    </message>
    <message>
        <source>The bill runs from %1 to %2, but the average covers only the time from the first GPU to the last. Choose the days to count the idle time too.</source>
        <translation>請求データの期間は%1〜%2ですが、平均の対象は最初のGPU使用から最後の使用までです。アイドル時間も含めるには、日付を指定してください。</translation>
    </message>
    <message>
        <source>The first fifth of the history is far quieter than the rest. If the log holds only the long jobs of that time, choose a later first day.</source>
        <translation>履歴の最初の5分の1は、残りに比べて使用量が大幅に少なくなっています。その期間について長時間のジョブしかログにない場合は、開始日を遅らせてください。</translation>
    </message>
    <message>
        <source>There are gaps with no samples, %1 in all. They are left out of the average, and not counted as idle.</source>
        <translation>サンプルのない期間が合計%1あります。この期間は平均から除き、アイドルとは数えません。</translation>
    </message>
    <message>
        <source>There is a gap of %1 with no GPUs, from %2. It counts as idle. If a file is missing, or the cluster was down, choose other days.</source>
        <translation>%2から%1にわたり、GPUの使用がありません。この期間はアイドルとして数えます。ファイルの不足やクラスターの停止が原因なら、別の日付を指定してください。</translation>
    </message>
    <message>
        <source>Use was at or near its peak of %1 for %2 of the time. If the cluster or the quota was full then, work was waiting, and demand is higher than this shows.</source>
        <translation>全時間の%2で、使用量がピークの%1またはその付近でした。その間クラスターやクォータが上限に達していたなら、待機中の処理があり、実際の需要はこれより大きくなります。</translation>
    </message>
    <message>
        <source>Utilization is under 1%, which a scenario cannot hold, so the curve averages the busiest 1% of the time.</source>
        <translation>稼働率がシナリオで扱えない1%未満のため、曲線では最も需要の高い1%の時間を平均しています。</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>%1日目</translation>
    </message>
    <message>
        <source>There are more jobs or samples than the limit of %L1. Export a shorter period.</source>
        <translation>ジョブまたはサンプルの数が上限の%L1件を超えています。期間を短くしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is of another kind (%1) than the files before it (%2), and may show the same GPUs again. Import one kind at a time.</source>
        <translation>このファイルの種類（%1）は先のファイル（%2）と異なり、同じGPUが重複している可能性があります。種類ごとにインポートしてください。</translation>
    </message>
    <message>
        <source>Line %1 has too many or too few columns. A text in it may hold the delimiter.</source>
        <translation>%1行目の列数に過不足があります。テキストに区切り文字が含まれている可能性があります。</translation>
    </message>
    <message>
        <source>In line %1, “%2” cannot be read as %3.</source>
        <translation>%1行目の「%2」を%3として読み取れません。</translation>
    </message>
    <message>
        <source>Most of its rows cannot be used. %1</source>
        <translation>大半の行を使用できません。%1</translation>
    </message>
    <message>
        <source>There are more combinations of partition, account and GPU type than the limit of %L1.</source>
        <translation>パーティション、アカウント、GPUの種類の組み合わせが、上限の%L1件を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a fault were left out, so the figures may be too low. The first: %1</source>
        <translation>
            <numerusform>不備のある%Ln行を除いたため、数値が実際より低い可能性があります。最初の不備：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no end, duration or amount were left out, so the figures may be too low.</source>
        <translation>
            <numerusform>終了日時、所要時間、数量のない%Ln行を除いたため、数値が実際より低い可能性があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files overlap: %Ln row(s) that an earlier file also holds were not counted again. They can be added instead.</source>
        <translation>
            <numerusform>ファイルに重複があります。先のファイルにもある%Ln行は、重ねて数えていません。加算することもできます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The times run from %1 to %2, which is more than the limit of %n year(s). Some of them are probably wrong.</source>
        <translation>
            <numerusform>日時が%1〜%2にわたり、上限の%n年を超えています。一部が誤っていると思われます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no headings, so “%1” has to be a column’s number.</source>
        <translation>表に見出しがないため、「%1」は列番号で指定する必要があります。</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>列「%1」はありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>It is no Slurm log, bill or monitoring export, and none of its columns is named like a time or a number of GPUs.</source>
        <translation>Slurmログ、請求データ、監視データのいずれでもなく、時刻やGPU数を表す名前の列もありません。</translation>
    </message>
    <message>
        <source>No column is named like a start or a time. Choose it. For nvidia-smi, add timestamp to --query-gpu.</source>
        <translation>開始日時や時刻を表す名前の列がありません。列を選択してください。nvidia-smi では、--query-gpu に timestamp を追加してください。</translation>
    </message>
    <message>
        <source>Choose only one of GPUs, GPU-hours and the busy share.</source>
        <translation>GPU数、GPU時間、ビジー率のうち、1つだけを選択してください。</translation>
    </message>
    <message>
        <source>No column is named like a number of GPUs, or like how busy one was. Choose it among: %1.</source>
        <translation>GPU数やビジー率を表す名前の列がありません。次から選択してください：%1。</translation>
    </message>
    <message>
        <source>The rows seem to be jobs, but no column is named like an end or a duration. Choose it.</source>
        <translation>各行はジョブと思われますが、終了日時や所要時間を表す名前の列がありません。列を選択してください。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日が先</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月が先</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>ピリオド：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>コンマ：1.234,5</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Spreadsheet dates</source>
        <translation>表計算のシリアル値</translation>
    </message>
    <message>
        <source>Year, month and day</source>
        <translation>年月日</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Numbers of GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>How busy a GPU was</source>
        <translation>GPUのビジー率</translation>
    </message>
    <message>
        <source>Start or time</source>
        <translation>開始または時刻</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Nodes, times GPUs</source>
        <translation>ノード数（GPU数に乗算）</translation>
    </message>
    <message>
        <source>Host or device</source>
        <translation>ホストまたはデバイス</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPUの種類</translation>
    </message>
    <message>
        <source>There are headings, but no rows under them.</source>
        <translation>見出しはありますが、その下に行がありません。</translation>
    </message>
    <message>
        <source>This is a list of prices, not a history of use. It goes into the catalog: rackoner catalog import.</source>
        <translation>これは使用履歴ではなく価格表です。rackoner catalog import でカタログに取り込んでください。</translation>
    </message>
    <message>
        <source>Some bytes are not UTF-8. No number depends on them, but names may look wrong until an encoding is chosen, such as windows-1252.</source>
        <translation>UTF-8でないバイトがあります。数値には影響しませんが、windows-1252 などの文字コードを選択するまで、名前が文字化けする場合があります。</translation>
    </message>
    <message>
        <source>Its dates or numbers are written in ways that contradict one another.</source>
        <translation>日付または数値の表記が互いに矛盾しています。</translation>
    </message>
    <message>
        <source>Each job is taken to start when it was submitted. That shows demand as if nothing had queued.</source>
        <translation>各ジョブは投入時に開始したものとみなします。そのため、キュー待ちがなかった場合の需要になります。</translation>
    </message>
    <message>
        <source>The JSON is broken near “%1”: %2.</source>
        <translation>JSONの「%1」付近に誤りがあります：%2。</translation>
    </message>
    <message>
        <source>One entry of the JSON is larger than the limit of %1 MB.</source>
        <translation>JSONの項目の1つが、上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>The JSON is cut short or broken. Export it again.</source>
        <translation>JSONが途切れているか、破損しています。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It seems to be UTF-16 with no byte order mark. Choose the encoding UTF-16LE or UTF-16BE.</source>
        <translation>BOMのないUTF-16と思われます。文字コードに UTF-16LE または UTF-16BE を選択してください。</translation>
    </message>
    <message>
        <source>It holds no table with commas, semicolons, tabs or bars between its columns.</source>
        <translation>コンマ、セミコロン、タブ、縦線で列を区切った表がありません。</translation>
    </message>
    <message>
        <source>There are more prices than the limit of %L1.</source>
        <translation>価格の数が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>Rows with a fault were left out. The first: line %1 has too many or too few columns.</source>
        <translation>不備のある行を除きました。最初の不備：%1行目の列数に過不足があります。</translation>
    </message>
    <message>
        <source>Rows with a fault were left out. The first: in line %1, “%2” cannot be read as %3.</source>
        <translation>不備のある行を除きました。最初の不備：%1行目の「%2」を%3として読み取れません。</translation>
    </message>
    <message>
        <source>The chosen days hold no usage. It runs from %1 to %2.</source>
        <translation>選択した期間には使用実績がありません。実績のある期間は%1〜%2です。</translation>
    </message>
    <message>
        <source>%1: no GPUs were used under “%2”. There are: %3.</source>
        <translation>%1：「%2」ではGPUが使われていません。該当するものは次のとおりです：%3。</translation>
    </message>
    <message>
        <source>The date “%1” does not fit the chosen order of day and month.</source>
        <translation>日付「%1」は、選択した日と月の順序に合いません。</translation>
    </message>
    <message>
        <source>Some dates have the day first and others the month, such as “%1”. Export the file again, without saving it from a spreadsheet.</source>
        <translation>「%1」など、日が先の日付と月が先の日付が混在しています。表計算ソフトで保存せずに、ファイルをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The duration “%1” could be hours and minutes, or minutes and seconds.</source>
        <translation>所要時間「%1」は、時と分とも、分と秒とも読めます。</translation>
    </message>
    <message>
        <source>In the date “%1”, either the day or the month could come first, and nothing in the file settles it.</source>
        <translation>日付「%1」は日と月のどちらが先とも読め、ファイルの内容からは判別できません。</translation>
    </message>
    <message>
        <source>Dates with dots, such as “%1”, were read with the day first.</source>
        <translation>「%1」のようなドット区切りの日付は、日が先として読み取りました。</translation>
    </message>
    <message>
        <source>The number “%1” could have three decimals or be in the thousands, and nothing in the file settles it.</source>
        <translation>数値「%1」は小数3桁とも3桁区切りとも読め、ファイルの内容からは判別できません。</translation>
    </message>
    <message>
        <source>The time “%1” could be a spreadsheet’s date, or a number of seconds.</source>
        <translation>時刻「%1」は、表計算のシリアル値とも秒数とも読めます。</translation>
    </message>
    <message>
        <source>Times are bare numbers. They were read as seconds from an unknown date.</source>
        <translation>時刻が数値のみのため、不明な起点からの秒数として読み取りました。</translation>
    </message>
    <message>
        <source>Durations are bare numbers. They were read as seconds.</source>
        <translation>所要時間が数値のみのため、秒数として読み取りました。</translation>
    </message>
    <message>
        <source>The built-in price is %1</source>
        <translation>組み込みの価格は%1です</translation>
    </message>
    <message>
        <source>The median for this GPU is %1</source>
        <translation>このGPUの中央値は%1です</translation>
    </message>
    <message>
        <source>No GPU costs that, so check the unit</source>
        <translation>GPUの価格としてありえないため、単位を確認してください</translation>
    </message>
    <message>
        <source>Its dates are bare numbers. Write them like 2026-05-17.</source>
        <translation>日付が数値のみです。2026-05-17 のように記述してください。</translation>
    </message>
    <message>
        <source>Outlier: %1. %2</source>
        <comment>a doubt, and the source</comment>
        <translation>外れ値：%1。%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were read.</source>
        <translation>
            <numerusform>%Ln行を読み込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Prices: %1.</source>
        <translation>価格：%1件。</translation>
    </message>
    <message>
        <source>Outliers among them: %1.</source>
        <translation>うち外れ値：%1件。</translation>
    </message>
    <message>
        <source>Instance types: %1.</source>
        <translation>インスタンスタイプ：%1件。</translation>
    </message>
    <message>
        <source>Other sizes, zones or dates of the same offers: %1.</source>
        <translation>同じ提供内容でサイズ、ゾーン、日付が異なるもの：%1件。</translation>
    </message>
    <message>
        <source>With a blank price or 0, which is missing and not free: %1.</source>
        <translation>価格が空欄または0（無料ではなく欠損）のもの：%1件。</translation>
    </message>
    <message>
        <source>With no whole GPU: %1.</source>
        <translation>GPUが1基に満たないもの：%1件。</translation>
    </message>
    <message>
        <source>With a fault: %1.</source>
        <translation>不備のあるもの：%1件。</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) were not stored, since the catalog has later ones, or ones that you edited.</source>
        <translation>
            <numerusform>カタログにより新しい価格または編集済みの価格があるため、%n件の価格は保存しませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why it is an outlier</source>
        <translation>外れ値とした理由</translation>
    </message>
    <message>
        <source>The query’s series name no GPU and no known metric. Say whether they are numbers of GPUs, or how busy one GPU was.</source>
        <translation>クエリの系列に、GPU名も既知のメトリクス名もありません。GPU数か、GPU 1基のビジー率かを指定してください。</translation>
    </message>
    <message>
        <source>The query failed, or found no series. Query a range of DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>クエリが失敗したか、系列が見つかりませんでした。DCGM_FI_DEV_GPU_UTIL の範囲クエリを実行してください。</translation>
    </message>
    <message>
        <source>This query is of one instant, which is no history. Use /api/v1/query_range, with a start, an end and a step.</source>
        <translation>このクエリは1時点のもので、履歴ではありません。start、end、step を指定して /api/v1/query_range を使ってください。</translation>
    </message>
    <message>
        <source>None of its series says how busy a GPU was. Query a range of DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>GPUのビジー率を表す系列がありません。DCGM_FI_DEV_GPU_UTIL の範囲クエリを実行してください。</translation>
    </message>
    <message>
        <source>The table has no column of providers. Name the provider.</source>
        <translation>表にプロバイダーの列がありません。プロバイダーを指定してください。</translation>
    </message>
    <message>
        <source>The price in line %1 could be for a GPU or a node, and for an hour or a month.</source>
        <translation>%1行目の価格は、GPU単位かノード単位か、時間単位か月単位かを判別できません。</translation>
    </message>
    <message>
        <source>Prices that name no currency were taken to be in US dollars.</source>
        <translation>通貨の記載がない価格は、米ドル建てとみなしました。</translation>
    </message>
    <message numerus="yes">
        <source>A node whose GPUs are not given was taken to have %n.</source>
        <translation>
            <numerusform>GPU数の記載がないノードは、%n基とみなしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Contracts with no term got 12 months, and hardware a life of 36.</source>
        <translation>期間の記載がない契約は12か月、ハードウェアの耐用期間は36か月としました。</translation>
    </message>
    <message>
        <source>Imported quote</source>
        <translation>インポートした見積もり</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MB.</source>
        <translation>%1行目の長さが上限の%2 MBを超えています。</translation>
    </message>
    <message>
        <source>Line %1 has more columns than the limit of %L2.</source>
        <translation>%1行目の列数が上限の%L2列を超えています。</translation>
    </message>
    <message>
        <source>The log has no headings. Column %1 was taken to be how busy the GPU was.</source>
        <translation>ログに見出しがありません。%1列目をGPUのビジー率とみなしました。</translation>
    </message>
    <message>
        <source>Each series counts as one GPU. If this is an average over many, export a series for each, or the number that are in use.</source>
        <translation>各系列をGPU 1基として数えます。複数のGPUの平均である場合は、GPUごとの系列か、使用中の数をエクスポートしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %n busy column(s) counts as one GPU.</source>
        <translation>
            <numerusform>%n個のビジー率の列を、それぞれGPU 1基として数えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more series than the limit of %L1.</source>
        <translation>系列の数が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>No column names the GPU, so rows of one moment were taken to be different GPUs.</source>
        <translation>GPUを識別する列がないため、同じ時点の行は別々のGPUとみなしました。</translation>
    </message>
    <message>
        <source>Rows that share a time were added up.</source>
        <translation>同じ時刻の行は合算しました。</translation>
    </message>
    <message>
        <source>The rows come at uneven times, so each is taken to hold until the next.</source>
        <translation>行の時間間隔が不均一なため、各行の値は次の行まで続くものとみなします。</translation>
    </message>
    <message>
        <source>The samples are all of one instant, which is no history. Export a range of time.</source>
        <translation>サンプルがすべて同じ時点のもので、履歴ではありません。期間を指定してエクスポートしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.</source>
        <translation>
            <numerusform>%Ln件のサンプルで時刻が重複しています。GPUの共有、エクスポートの重複、時計の巻き戻しなどが考えられます。各時刻の最大値を採用します。</numerusform>
        </translation>
    </message>
    <message>
        <source>SkyPilot’s lists do not name their provider, and its instance types do not show it. Name the provider.</source>
        <translation>SkyPilotの価格表にはプロバイダー名がなく、インスタンスタイプからも判別できません。プロバイダーを指定してください。</translation>
    </message>
    <message>
        <source>It leaves out the machine that holds the GPU</source>
        <translation>GPUを搭載するマシンの費用を含みません</translation>
    </message>
    <message>
        <source>SkyPilot’s catalog</source>
        <translation>SkyPilotのカタログ</translation>
    </message>
    <message>
        <source>%1 Run this instead: %2</source>
        <translation>%1代わりに次を実行してください：%2</translation>
    </message>
    <message>
        <source>The log lacks one of JobID, Start and Elapsed.</source>
        <translation>ログに JobID、Start、Elapsed のいずれかがありません。</translation>
    </message>
    <message>
        <source>The log has the GPUs that were asked for, which may not be those that were given.</source>
        <translation>ログにあるのは要求されたGPU数で、実際の割り当てとは異なる可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), a job’s name or comment holds the delimiter. Their other columns were put back in place.</source>
        <translation>
            <numerusform>%Ln行で、ジョブ名またはコメントに区切り文字が含まれています。ほかの列は正しい位置に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>In line %1, sacct has cut a column short with “+”, so GPUs would be missed.</source>
        <translation>%1行目で sacct が列を「+」で切り詰めているため、GPUの集計漏れが生じます。</translation>
    </message>
    <message>
        <source>This is a Slurm log without its line of headings.</source>
        <translation>見出し行のないSlurmログです。</translation>
    </message>
    <message>
        <source>This Slurm log has no column AllocTRES, which holds the GPUs.</source>
        <translation>このSlurmログには、GPUの情報を含む AllocTRES 列がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with the id and the start of another were not counted again.</source>
        <translation>
            <numerusform>IDと開始日時がほかの行と同じ%Ln行は、重ねて数えていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.</source>
        <translation>古い .xls 形式のブックか、パスワード付きのブックです。.xlsx またはCSVで保存してください。</translation>
    </message>
    <message>
        <source>This is a PDF, which holds no usage by the hour. Export the detailed bill as CSV.</source>
        <translation>これはPDFで、1時間ごとの使用量を含みません。請求の明細をCSVでエクスポートしてください。</translation>
    </message>
    <message>
        <source>There are more files than the limit of %L1.</source>
        <translation>ファイル数が上限の%L1個を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were passed over. The first: %1</source>
        <translation>
            <numerusform>%n個のファイルをスキップしました。最初のファイル：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>インポートはキャンセルされました。</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>ファイルを開けません。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Download or pack it again.</source>
        <translation>ファイルが破損しているか、途切れています。ダウンロードまたは圧縮をやり直してください。</translation>
    </message>
    <message numerus="yes">
        <source>It is packed more than %n time(s) over. Unpack it first.</source>
        <translation>
            <numerusform>%n重を超えて圧縮されています。先に展開してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder: %1.</source>
        <translation>一時フォルダーに展開できません：%1。</translation>
    </message>
    <message>
        <source>This kind of document cannot be read. Save the table as .xlsx or CSV.</source>
        <translation>この種類の文書は読み取れません。表を .xlsx またはCSVで保存してください。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>シート「%1」はありません。シートは次のとおりです：%2。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>Slurm log</source>
        <translation>Slurmログ</translation>
    </message>
    <message>
        <source>Table of jobs</source>
        <translation>ジョブの表</translation>
    </message>
    <message>
        <source>Table of GPUs over time</source>
        <translation>GPU数の時系列表</translation>
    </message>
    <message>
        <source>FOCUS bill</source>
        <translation>FOCUS請求データ</translation>
    </message>
    <message>
        <source>AWS bill (legacy CUR)</source>
        <translation>AWS請求データ（レガシーCUR）</translation>
    </message>
    <message>
        <source>AWS bill (CUR 2.0)</source>
        <translation>AWS請求データ（CUR 2.0）</translation>
    </message>
    <message>
        <source>Azure cost details</source>
        <translation>Azureコスト詳細</translation>
    </message>
    <message>
        <source>Google Cloud bill</source>
        <translation>Google Cloud請求データ</translation>
    </message>
    <message>
        <source>Prometheus query</source>
        <translation>Prometheusクエリ</translation>
    </message>
    <message>
        <source>nvidia-smi log</source>
        <translation>nvidia-smiログ</translation>
    </message>
    <message>
        <source>Monitoring export</source>
        <translation>監視データ</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>GPUなし</translation>
    </message>
    <message>
        <source>Never started</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>No end or duration</source>
        <translation>終了日時・所要時間なし</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>Other metrics</source>
        <translation>その他のメトリクス</translation>
    </message>
    <message>
        <source>Storage or egress, counted apart</source>
        <translation>ストレージ・エグレス（別途集計）</translation>
    </message>
    <message>
        <source>Add-ons and offsets that repeat hours</source>
        <translation>時間が重複する追加料金・相殺</translation>
    </message>
    <message>
        <source>Credits, tax and commitments’ fees</source>
        <translation>クレジット、税金、コミット料金</translation>
    </message>
    <message>
        <source>Unknown instance types</source>
        <translation>不明なインスタンスタイプ</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合計行</translation>
    </message>
    <message>
        <source>Repeats of another row</source>
        <translation>ほかの行と重複</translation>
    </message>
    <message>
        <source>Too many or too few columns</source>
        <translation>列数の過不足</translation>
    </message>
    <message>
        <source>A value cannot be read</source>
        <translation>読み取れない値あり</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>その他すべて</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <comment>a kind of file, and two days</comment>
        <translation>%1、%2〜%3</translation>
    </message>
    <message>
        <source>Average GPUs</source>
        <translation>平均GPU数</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2で%1</translation>
    </message>
    <message>
        <source>Peak GPUs</source>
        <translation>ピークGPU数</translation>
    </message>
    <message>
        <source>The most at one time</source>
        <translation>同時使用の最大数</translation>
    </message>
    <message>
        <source>Average ÷ peak</source>
        <translation>平均 ÷ ピーク</translation>
    </message>
    <message>
        <source>Burstiness</source>
        <translation>バースト性</translation>
    </message>
    <message>
        <source>100% is all or nothing</source>
        <translation>100%はピークかゼロのみ</translation>
    </message>
    <message>
        <source>Trend a month</source>
        <translation>月あたりの傾向</translation>
    </message>
    <message>
        <source>Of the average, on a straight line</source>
        <translation>平均比、直線近似</translation>
    </message>
    <message>
        <source>It takes two weeks to tell</source>
        <translation>判断には2週間分が必要</translation>
    </message>
    <message>
        <source>Paid a GPU-hour</source>
        <translation>GPU時間の支払単価</translation>
    </message>
    <message>
        <source>%1 for the GPUs</source>
        <translation>GPU分は%1</translation>
    </message>
    <message>
        <source>The whole bill</source>
        <translation>請求総額</translation>
    </message>
    <message>
        <source>As billed, with tax and credits</source>
        <translation>税金・クレジット込みの請求額</translation>
    </message>
    <message>
        <source>A GPU counts as in use while it is more than %1 busy. On average, the GPUs were %2 busy.</source>
        <translation>ビジー率が%1を超える間、GPUを使用中とみなします。GPUの平均ビジー率は%2でした。</translation>
    </message>
    <message>
        <source>Rows used: %1 of %2</source>
        <translation>使用した行：%2行中%1行</translation>
    </message>
    <message>
        <source>Samples used: %1 of %2</source>
        <translation>使用したサンプル：%2件中%1件</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使用しない</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Outside what is chosen</source>
        <translation>選択範囲外</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it as CSV.</source>
        <translation>ブックが破損しています。表計算ソフトで開き、CSVで保存してください。</translation>
    </message>
    <message>
        <source>The workbook has more text than the limit of %1 MB. Save the sheet as CSV.</source>
        <translation>ブックのテキストが上限の%1 MBを超えています。シートをCSVで保存してください。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size. If that is right, unpack it first.</source>
        <translation>展開後のサイズが上限（元の%1倍）を超えます。問題がなければ、先に展開してください。</translation>
    </message>
    <message>
        <source>The archive has a password. Unpack it first.</source>
        <translation>アーカイブにパスワードが設定されています。先に展開してください。</translation>
    </message>
    <message>
        <source>Residency</source>
        <translation>データ所在地</translation>
    </message>
    <message>
        <source>Interruptions</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>グッドプット</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>容量不足</translation>
    </message>
    <message>
        <source>Never starts</source>
        <translation>開始不可</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month in a sentence, as a pattern of Qt&apos;s.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date in a table, as a pattern of Qt&apos;s.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Meets</source>
        <translation>対応水準</translation>
    </message>
    <message>
        <source>any</source>
        <comment>region</comment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>%1, %2 mo</source>
        <translation>%1、%2か月</translation>
    </message>
    <message>
        <source>%1 / node</source>
        <translation>%1/ノード</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1（古い）</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>適格なし</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2→%3</translation>
    </message>
    <message numerus="yes">
        <source>%n general input(s)</source>
        <translation>
            <numerusform>全般の入力%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) of %1</source>
        <translation>
            <numerusform>%1の入力%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that the verdict does not feel</source>
        <translation>
            <numerusform>判定に影響しない変更%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>GPUs to sign for</source>
        <translation>契約するGPU数</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>確度</translation>
    </message>
    <message>
        <source>They are in different currencies, so their costs cannot be set against each other.</source>
        <translation>通貨が異なるため、コストを比較できません。</translation>
    </message>
    <message>
        <source>Nothing is eligible in “%1”, so it has no cost to compare.</source>
        <translation>「%1」には適格な選択肢がないため、比較できるコストがありません。</translation>
    </message>
    <message>
        <source>The verdict is then %1.</source>
        <translation>この時点で判定は%1になります。</translation>
    </message>
    <message>
        <source>The order of the options</source>
        <translation>選択肢の順序</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>基本ケース</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1、ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 · Demand curve</source>
        <translation>%1 · 需要曲線</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Spot capacity is rarely always there. At 100% it wins on paper too easily.</source>
        <translation>スポット容量を常に確保できることはまれです。100%では、計算上有利になりすぎます。</translation>
    </message>
    <message>
        <source>This price is more than six months old.</source>
        <translation>この価格は6か月より前のものです。</translation>
    </message>
    <message>
        <source>Unusual: most lie between %1 and %2. Check the unit.</source>
        <translation>通常は%1〜%2に収まる値です。単位を確認してください。</translation>
    </message>
    <message>
        <source>Owners who planned for 95% usually reach 60% to 75%.</source>
        <translation>95%で計画した保有企業でも、実績は通常60%〜75%です。</translation>
    </message>
    <message>
        <source>At 0, no option pays for staff.</source>
        <translation>0では、どの選択肢にも人件費がかかりません。</translation>
    </message>
    <message>
        <source>Owning takes a team and a facility, and you have neither yet.</source>
        <translation>保有にはチームと施設が必要ですが、どちらもまだありません。</translation>
    </message>
    <message>
        <source>Owning takes a facility or colocation, and you have none yet.</source>
        <translation>保有には施設またはコロケーションが必要ですが、まだありません。</translation>
    </message>
    <message>
        <source>Owning takes a team, and you have none yet.</source>
        <translation>保有にはチームが必要ですが、まだありません。</translation>
    </message>
    <message>
        <source>No egress is counted.</source>
        <translation>エグレスが計上されていません。</translation>
    </message>
    <message>
        <source>No staff is counted.</source>
        <translation>人件費が計上されていません。</translation>
    </message>
    <message>
        <source>Bandwidth may be billed apart.</source>
        <translation>帯域が別料金の可能性があります。</translation>
    </message>
    <message>
        <source>Remote hands may be billed apart.</source>
        <translation>リモートハンドが別料金の可能性があります。</translation>
    </message>
    <message>
        <source>Power and remote hands may be billed apart.</source>
        <translation>電力とリモートハンドが別料金の可能性があります。</translation>
    </message>
    <message>
        <source>No power is counted.</source>
        <translation>電力が計上されていません。</translation>
    </message>
    <message>
        <source>Training spans nodes, but no interconnect is named.</source>
        <translation>学習が複数ノードにまたがりますが、インターコネクトが未指定です。</translation>
    </message>
    <message>
        <source>The latency is not known.</source>
        <translation>レイテンシが不明です。</translation>
    </message>
    <message>
        <source>Gained in month %1</source>
        <translation>%1か月目の改善額</translation>
    </message>
    <message>
        <source>Payback of %1</source>
        <translation>%1の回収期間</translation>
    </message>
    <message>
        <source>From then on it is never behind again</source>
        <translation>以後、現行の支出を上回ることはありません</translation>
    </message>
    <message>
        <source>An hour, after “%1”</source>
        <translation>「%1」反映後の時間単価</translation>
    </message>
    <message>
        <source>Time between interruptions of one job</source>
        <translation>1ジョブの中断間隔</translation>
    </message>
    <message>
        <source>Hours lost in a month</source>
        <translation>月間の損失時間</translation>
    </message>
    <message>
        <source>Money lost in a month</source>
        <translation>月間の損失額</translation>
    </message>
    <message>
        <source>Cost of a million tokens of %1</source>
        <translation>%1の100万トークンあたりコスト</translation>
    </message>
    <message>
        <source>Difference in %1</source>
        <translation>%1の差額</translation>
    </message>
    <message>
        <source>%1, rounded up</source>
        <translation>%1（切り上げ）</translation>
    </message>
    <message>
        <source>Nothing is paid</source>
        <translation>支払いなし</translation>
    </message>
    <message>
        <source>The sum of its parts</source>
        <translation>内訳の合計</translation>
    </message>
    <message>
        <source>Tier’s rate</source>
        <translation>段階の料率</translation>
    </message>
    <message>
        <source>Tier’s start</source>
        <translation>段階の開始値</translation>
    </message>
    <message>
        <source>Months left</source>
        <translation>残り月数</translation>
    </message>
    <message>
        <source>Counted on the calendar, until the term ends</source>
        <translation>契約期間の終了まで、暦に従って数えます</translation>
    </message>
    <message>
        <source>Years in service</source>
        <translation>使用年数</translation>
    </message>
    <message>
        <source>The hardware’s age when it is sold or valued</source>
        <translation>売却時または評価時のハードウェアの経過年数</translation>
    </message>
    <message>
        <source>Price after discount</source>
        <translation>値引き後の価格</translation>
    </message>
    <message>
        <source>Price of the nodes</source>
        <translation>ノードの価格</translation>
    </message>
    <message>
        <source>Monthly rent</source>
        <translation>月額賃料</translation>
    </message>
    <message>
        <source>Rent at the horizon’s prices</source>
        <translation>評価期間末の価格での賃料</translation>
    </message>
    <message>
        <source>Price of all nodes in service</source>
        <translation>運用中の全ノードの価格</translation>
    </message>
    <message>
        <source>Monthly rent of all tranches</source>
        <translation>全調達分の月額賃料</translation>
    </message>
    <message>
        <source>Power installed</source>
        <translation>設備電力</translation>
    </message>
    <message>
        <source>Power at full load</source>
        <translation>全負荷時の電力</translation>
    </message>
    <message>
        <source>Engineers needed</source>
        <translation>必要エンジニア数</translation>
    </message>
    <message>
        <source>An engineer’s month</source>
        <translation>エンジニアの月額人件費</translation>
    </message>
    <message>
        <source>Rent and fees</source>
        <translation>賃料と固定料金</translation>
    </message>
    <message>
        <source>Bill for use</source>
        <translation>従量分の請求額</translation>
    </message>
    <message>
        <source>Whole bill</source>
        <translation>請求総額</translation>
    </message>
    <message>
        <source>Support fee</source>
        <translation>サポート料金</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>請求額</translation>
    </message>
    <message>
        <source>Credits left</source>
        <translation>クレジット残高</translation>
    </message>
    <message>
        <source>Engineers’ time on the move</source>
        <translation>移行のエンジニア工数</translation>
    </message>
    <message>
        <source>The benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>Data transfer</source>
        <translation>データ転送</translation>
    </message>
    <message>
        <source>Getting into full stride</source>
        <translation>習熟</translation>
    </message>
    <message>
        <source>Tools and other costs</source>
        <translation>ツールなどの費用</translation>
    </message>
    <message>
        <source>Setup cost, by the plan</source>
        <translation>計画に基づく導入費用</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>売却価値</translation>
    </message>
    <message>
        <source>All stored data</source>
        <translation>全保存データ</translation>
    </message>
    <message>
        <source>Time for the transfer</source>
        <translation>転送時間</translation>
    </message>
    <message>
        <source>A TB is 8,000 gigabits, and a day 86,400 seconds</source>
        <translation>1 TBは8,000ギガビット、1日は86,400秒です</translation>
    </message>
    <message>
        <source>Delay from a slow transfer</source>
        <translation>低速な転送による遅延</translation>
    </message>
    <message>
        <source>Overruns</source>
        <translation>超過</translation>
    </message>
    <message>
        <source>Until validation starts</source>
        <translation>検証開始まで</translation>
    </message>
    <message>
        <source>Until work can move</source>
        <translation>処理を移行できるまで</translation>
    </message>
    <message>
        <source>From signature to the cutover</source>
        <translation>契約締結から切り替えまで</translation>
    </message>
    <message>
        <source>GPUs in one job</source>
        <translation>1ジョブのGPU数</translation>
    </message>
    <message>
        <source>Failures an hour</source>
        <translation>1時間あたりの障害数</translation>
    </message>
    <message>
        <source>Pause for each failure</source>
        <translation>障害1回の一時停止時間</translation>
    </message>
    <message>
        <source>Downtime for each failure</source>
        <translation>障害1回のダウンタイム</translation>
    </message>
    <message>
        <source>Time to write a checkpoint</source>
        <translation>チェックポイントの書き込み時間</translation>
    </message>
    <message>
        <source>Work between checkpoints</source>
        <translation>チェックポイント間の処理時間</translation>
    </message>
    <message>
        <source>Time to reach a checkpoint, with reruns</source>
        <translation>チェックポイント到達時間（再実行込み）</translation>
    </message>
    <message>
        <source>Time for the last stretch, with reruns</source>
        <translation>最終区間の所要時間（再実行込み）</translation>
    </message>
    <message>
        <source>Time that a run takes</source>
        <translation>1回の実行の所要時間</translation>
    </message>
    <message>
        <source>Failures in a run</source>
        <translation>1回の実行中の障害数</translation>
    </message>
    <message>
        <source>Time lost to it</source>
        <translation>これによる損失時間</translation>
    </message>
    <message>
        <source>Checkpoints sent out</source>
        <translation>外部へ送るチェックポイント</translation>
    </message>
    <message>
        <source>present cost, %1 mo</source>
        <translation>現在価値コスト %1か月</translation>
    </message>
    <message>
        <source>%1 of the bill fixed</source>
        <translation>費用の%1が固定</translation>
    </message>
    <message>
        <source>%1: all cash over the horizon, discounted at %2.
The first month there costs %3, of which %4 is fixed and %5 depends on use.</source>
        <translation>%1：評価期間中の全支出を%2で割り引いた額です。
その選択肢の初月の費用は%3で、うち%4が固定費、%5が変動費です。</translation>
    </message>
    <message>
        <source>more than today</source>
        <translation>現行比の増加額</translation>
    </message>
    <message>
        <source>saved against today</source>
        <translation>現行比の削減額</translation>
    </message>
    <message>
        <source>nothing to pay back</source>
        <translation>回収不要</translation>
    </message>
    <message>
        <source>to pay back</source>
        <translation>回収期間</translation>
    </message>
    <message>
        <source>pays back</source>
        <translation>投資回収</translation>
    </message>
    <message>
        <source>%1 up front</source>
        <translation>初期支払 %1</translation>
    </message>
    <message>
        <source>The time from which the cash paid stays at or below what staying put would have cost.
%1 is paid at signature.</source>
        <translation>累計支出が現状維持の場合以下になり、以後それを上回らなくなる時点です。
契約時に%1を支払います。</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>コミット額</translation>
    </message>
    <message>
        <source>%1 cannot be cancelled once signed: the setup cost, and the first purchase or the first term’s rent.
%2 of rent is still owed after the horizon, renewals included.</source>
        <translation>%1は契約後に取り消せません。導入費用と、最初の購入額または最初の契約期間の賃料です。
評価期間後も、更新分を含めて%2の賃料が残ります。</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>%1未満</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>Utilization under %1 leans to the cloud, and over %2 to bare metal.</source>
        <translation>稼働率が%1未満ならクラウド寄り、%2を超えるとベアメタル寄りです。</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>推論</translation>
    </message>
    <message>
        <source>Training runs under %1 lean to the cloud, strongly under %2, and those over %3 to bare metal.</source>
        <translation>学習の実行時間が%1未満ならクラウド寄り（%2未満なら強くクラウド寄り）、%3を超えるとベアメタル寄りです。</translation>
    </message>
    <message>
        <source>GPU spend of up to %1 a month leans to the cloud, and more to bare metal.</source>
        <translation>GPU利用額が月%1以下ならクラウド寄り、それを超えるとベアメタル寄りです。</translation>
    </message>
    <message>
        <source>no isolation</source>
        <translation>分離不要</translation>
    </message>
    <message>
        <source>isolation</source>
        <translation>分離必要</translation>
    </message>
    <message>
        <source>Needing a single tenant or your own premises decides for bare metal.</source>
        <translation>専有テナントまたは自社施設が必要なら、ベアメタルに決まります。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>A latency limit of %1 or less decides for bare metal.</source>
        <translation>レイテンシ上限が%1以下なら、ベアメタルに決まります。</translation>
    </message>
    <message>
        <source>not staffed</source>
        <translation>体制なし</translation>
    </message>
    <message>
        <source>staffed</source>
        <translation>体制あり</translation>
    </message>
    <message>
        <source>Having no team leans to the cloud, though managed bare metal softens this. An MLOps or infrastructure team leans to bare metal.</source>
        <translation>チームがなければクラウド寄りですが、マネージドベアメタルならこの差は縮まります。MLOpsまたはインフラのチームがあればベアメタル寄りです。</translation>
    </message>
    <message>
        <source>Forecastable</source>
        <translation>予測可能</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>4 weeks</source>
        <translation>4週間</translation>
    </message>
    <message>
        <source>Demand that cannot be forecast four weeks ahead leans to the cloud.</source>
        <translation>4週間先を予測できない需要はクラウド寄りです。</translation>
    </message>
    <message>
        <source>bursty</source>
        <translation>バースト型</translation>
    </message>
    <message>
        <source>not steady</source>
        <translation>非安定</translation>
    </message>
    <message>
        <source>not bursty</source>
        <translation>非バースト</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>安定</translation>
    </message>
    <message>
        <source>Inference with burstiness over %1 leans to the cloud, and training with %2 or less to bare metal. Yours is %3.</source>
        <translation>バースト性が%1を超える推論はクラウド寄り、%2以下の学習はベアメタル寄りです。現在の値は%3です。</translation>
    </message>
    <message>
        <source>A peak under %1 GPUs leans to the cloud, and one of %2 or more to bare metal.</source>
        <translation>ピークが%1 GPU未満ならクラウド寄り、%2以上ならベアメタル寄りです。</translation>
    </message>
    <message numerus="yes">
        <source>A horizon under %n month(s) leans to the cloud.</source>
        <translation>
            <numerusform>評価期間が%nか月未満ならクラウド寄りです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for work lost to failures.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主に障害で失われる処理のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for GPUs that stand idle.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主にアイドル状態のGPUのため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for space and power.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主にスペースと電力の費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for storage and network.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主にストレージとネットワークの費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for support and services.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主にサポートとサービスの費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for staff.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主に人件費のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the move.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主に移行費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the credits that it forgoes.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主にクレジットを使えなくなるため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for dearer GPU-hours.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主にGPU時間が割高なため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for work lost to failures.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主に障害で失われる処理のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for GPUs that stand idle.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主にアイドル状態のGPUのため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for space and power.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主にスペースと電力の費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for storage and network.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主にストレージとネットワークの費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for support and services.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主にサポートとサービスの費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for staff.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主に人件費のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the move.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主に移行費用のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the credits that it forgoes.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主にクレジットを使えなくなるため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for dearer GPU-hours.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主にGPU時間が割高なため、%3高くなります。</translation>
    </message>
    <message>
        <source>Bare metal, decisively</source>
        <translation>ベアメタルで決定</translation>
    </message>
    <message>
        <source>Cloud, strongly</source>
        <translation>強くクラウド寄り</translation>
    </message>
    <message>
        <source>Leans to the cloud</source>
        <translation>クラウド寄り</translation>
    </message>
    <message>
        <source>Leans to bare metal</source>
        <translation>ベアメタル寄り</translation>
    </message>
    <message>
        <source>Leans neither way</source>
        <translation>どちらにも寄らない</translation>
    </message>
    <message>
        <source>The decision matrix leans neither way.</source>
        <translation>判断マトリクスはどちらにも寄っていません。</translation>
    </message>
    <message>
        <source>The decision matrix leans the same way.</source>
        <translation>判断マトリクスも同じ傾向です。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but this scenario has no leased or owned option.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、このシナリオにはリースや保有の選択肢がありません。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but every cloud option is excluded.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、クラウドの選択肢はすべて除外されています。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but every leased or owned option is excluded.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、リースと保有の選択肢はすべて除外されています。</translation>
    </message>
    <message>
        <source>The decision matrix leans the other way, to %1, which costs the same.</source>
        <translation>判断マトリクスは逆の傾向で%1を示しますが、コストは同額です。</translation>
    </message>
    <message>
        <source>over %1 utilization</source>
        <translation>%1超の稼働率</translation>
    </message>
    <message>
        <source>an infrastructure team</source>
        <translation>インフラチーム</translation>
    </message>
    <message>
        <source>a facility</source>
        <translation>施設</translation>
    </message>
    <message>
        <source>Training leans to bare metal and inference to the cloud: the known pattern for a split.</source>
        <translation>学習はベアメタル寄り、推論はクラウド寄りです。分割構成の典型的なパターンです。</translation>
    </message>
    <message>
        <source>No such work moves</source>
        <translation>該当する処理の移行なし</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>納品</translation>
    </message>
    <message>
        <source>Hot data</source>
        <translation>ホットデータ</translation>
    </message>
    <message>
        <source>The other data</source>
        <translation>残りのデータ</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>待機期間</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>two dates</comment>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1 has no plan yet. It is taken to need a lead of %2, an overlap of %3 and %4 of setup.</source>
        <translation>%1にはまだ計画がありません。リードタイム%2、重複期間%3、導入費用%4とみなします。</translation>
    </message>
    <message>
        <source>Signed on %1, the move to %2 is complete on %3, with %4 of paying for both and %5 of setup.</source>
        <translation>%1に契約すると、%2への移行は%3に完了します。二重払いの期間は%4、導入費用は%5です。</translation>
    </message>
    <message>
        <source>The cutover comes after %1, but the horizon ends after %2. Shorten the plan, sign earlier or look further ahead.</source>
        <translation>切り替えは%1後ですが、評価期間は%2後に終わります。計画を短縮するか、契約を早めるか、評価期間を延ばしてください。</translation>
    </message>
    <message>
        <source>The hot data arrives %1 after “%2” needs it. Use a faster link, or lengthen the validation.</source>
        <translation>ホットデータの到着が、「%2」で必要になる時点より%1遅れます。より高速な回線を使うか、検証期間を延ばしてください。</translation>
    </message>
    <message>
        <source>The last of the data arrives %1 after the cutover. Use a faster link, or lengthen the plan.</source>
        <translation>最後のデータの到着が、切り替えより%1遅れます。より高速な回線を使うか、計画を延ばしてください。</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>リードタイム</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>二重払い</translation>
    </message>
    <message>
        <source>Setup cost</source>
        <translation>導入費用</translation>
    </message>
    <message>
        <source>There is no data to move.</source>
        <translation>移行するデータはありません。</translation>
    </message>
    <message>
        <source>Moving %1 takes %2 and costs %3. The hot data is there on %4, and the rest on %5.</source>
        <translation>%1の転送には%2かかり、費用は%3です。ホットデータは%4に、残りは%5に到着します。</translation>
    </message>
    <message>
        <source>All data</source>
        <translation>全データ</translation>
    </message>
    <message>
        <source>To have %1 more when work starts to move, hiring had to begin on %2. Sign later, or borrow the people.</source>
        <translation>処理の移行開始時に%1を増員するには、%2に採用を始めている必要がありました。契約を遅らせるか、応援要員を確保してください。</translation>
    </message>
    <message>
        <source>To have %1 more when work starts to move, begin hiring by %2.</source>
        <translation>処理の移行開始時に%1を増員するには、%2までに採用を始めてください。</translation>
    </message>
    <message>
        <source>Nobody has to be hired.</source>
        <translation>採用は不要です。</translation>
    </message>
    <message>
        <source>The team is in full stride by %1.</source>
        <translation>チームは%1までに習熟します。</translation>
    </message>
    <message>
        <source>The fabric and the power are in the option’s own costs already, and not in the setup.</source>
        <translation>ファブリックと電力は選択肢自体のコストに計上済みで、導入費用には含まれません。</translation>
    </message>
    <message>
        <source>The provider owns the fabric and pays for the power. Check that the quote covers both.</source>
        <translation>ファブリックはプロバイダーが保有し、電力もプロバイダーが負担します。見積もりに両方が含まれるか確認してください。</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必要量</translation>
    </message>
    <message>
        <source>Engineers before</source>
        <translation>移行前のエンジニア</translation>
    </message>
    <message>
        <source>Engineers after</source>
        <translation>移行後のエンジニア</translation>
    </message>
    <message>
        <source>Fabric ports, one for each GPU</source>
        <translation>ファブリックポート（GPUあたり1つ）</translation>
    </message>
    <message>
        <source>Switches, at three ports a GPU</source>
        <translation>スイッチ（GPUあたり3ポート）</translation>
    </message>
    <message>
        <source>Cables, two for each GPU</source>
        <translation>ケーブル（GPUあたり2本）</translation>
    </message>
    <message>
        <source>Power of the nodes at full load</source>
        <translation>全負荷時のノード電力</translation>
    </message>
    <message>
        <source>The same with cooling</source>
        <translation>同（冷却込み）</translation>
    </message>
    <message>
        <source>It adds %1, and %2 of present cost.</source>
        <translation>期間が%1延び、現在価値コストが%2増えます。</translation>
    </message>
    <message>
        <source>It adds nothing to this plan.</source>
        <translation>この計画には影響しません。</translation>
    </message>
    <message>
        <source>All-reduce runs at 60% until the fault is found.</source>
        <translation>原因が見つかるまで、all-reduceの性能が60%になります。</translation>
    </message>
    <message>
        <source>The link reaches 14% of its rate.</source>
        <translation>回線の実効速度が公称の14%にとどまります。</translation>
    </message>
    <message>
        <source>GPUs slow down until the cooling is mended.</source>
        <translation>冷却が直るまで、GPUの速度が低下します。</translation>
    </message>
    <message>
        <source>Move everything</source>
        <translation>すべて移行</translation>
    </message>
    <message>
        <source>Move only training</source>
        <translation>学習のみ移行</translation>
    </message>
    <message>
        <source>Of that, syncing weights</source>
        <translation>うち重みの同期</translation>
    </message>
    <message>
        <source>Fits in idle GPUs</source>
        <translation>アイドルGPUで対応可</translation>
    </message>
    <message>
        <source>GPU-hours a month spent syncing</source>
        <translation>同期に使う月間GPU時間</translation>
    </message>
    <message>
        <source>Moving everything to %1 costs the same as moving only training.</source>
        <translation>%1にすべて移行しても、学習のみ移行してもコストは同じです。</translation>
    </message>
    <message>
        <source>Moving only training to %1 costs %2 less than moving everything.</source>
        <translation>%1に学習のみ移行する方が、すべて移行するより%2安くなります。</translation>
    </message>
    <message>
        <source>Moving everything to %1 costs %2 less than moving only training.</source>
        <translation>%1にすべて移行する方が、学習のみ移行するより%2安くなります。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an item of a checklist</comment>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Lost hours</source>
        <translation>損失時間</translation>
    </message>
    <message>
        <source>Idle hours</source>
        <translation>アイドル時間</translation>
    </message>
    <message>
        <source>Present cost of %1</source>
        <translation>%1の現在価値コスト</translation>
    </message>
    <message>
        <source>Cost of a useful GPU-hour on %1</source>
        <translation>%1の有効GPU時間単価</translation>
    </message>
    <message>
        <source>Committed on %1</source>
        <translation>%1のコミット額</translation>
    </message>
    <message>
        <source>Rent owed on %1 after the horizon</source>
        <translation>%1の評価期間後の残存賃料</translation>
    </message>
    <message>
        <source>Capacity of %1</source>
        <translation>%1の容量</translation>
    </message>
    <message>
        <source>Hardware, over its life</source>
        <translation>ハードウェア（耐用期間で按分）</translation>
    </message>
    <message>
        <source>GPU bill</source>
        <translation>GPU請求額</translation>
    </message>
    <message>
        <source>First month on %1, fully loaded</source>
        <translation>%1の初月費用（すべて込み）</translation>
    </message>
    <message>
        <source>Fixed share of the bill on %1</source>
        <translation>%1の固定費比率</translation>
    </message>
    <message>
        <source>Paid whatever is used</source>
        <translation>使用量によらない支払い</translation>
    </message>
    <message numerus="yes">
        <source>%1 · Paid after %n month(s)</source>
        <translation>
            <numerusform>%1 · %nか月後までの支払額</numerusform>
        </translation>
    </message>
    <message>
        <source>Present cost of the capacity</source>
        <translation>容量の現在価値コスト</translation>
    </message>
    <message>
        <source>Cost of the capacity</source>
        <translation>容量のコスト</translation>
    </message>
    <message>
        <source>Hours run</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>Useful hours</source>
        <translation>有効時間</translation>
    </message>
    <message>
        <source>Hours of spares</source>
        <translation>スペアの時間</translation>
    </message>
    <message>
        <source>Hours paid for</source>
        <translation>支払対象時間</translation>
    </message>
    <message>
        <source>Hours run, discounted</source>
        <translation>稼働時間（割引後）</translation>
    </message>
    <message>
        <source>Useful hours, discounted</source>
        <translation>有効時間（割引後）</translation>
    </message>
    <message>
        <source>Hours of spares, discounted</source>
        <translation>スペアの時間（割引後）</translation>
    </message>
    <message>
        <source>Hours paid for, discounted</source>
        <translation>支払対象時間（割引後）</translation>
    </message>
    <message>
        <source>Paid at signature for %1</source>
        <translation>%1の契約時支払額</translation>
    </message>
    <message>
        <source>Setup cost of %1</source>
        <translation>%1の導入費用</translation>
    </message>
    <message>
        <source>Engineers to run %1</source>
        <translation>%1の運用エンジニア数</translation>
    </message>
    <message>
        <source>Price of an hour there</source>
        <translation>実行先の時間単価</translation>
    </message>
    <message>
        <source>It does not meet “%1”.</source>
        <translation>「%1」を満たしていません。</translation>
    </message>
    <message>
        <source>It sends work to %2, which does not meet “%1”.</source>
        <translation>処理の送り先の%2が「%1」を満たしていません。</translation>
    </message>
    <message>
        <source>It is not in an allowed region (%1).</source>
        <translation>許可リージョン（%1）にありません。</translation>
    </message>
    <message>
        <source>It sends work to %2, which is not in an allowed region (%1).</source>
        <translation>処理の送り先の%2が許可リージョン（%1）にありません。</translation>
    </message>
    <message>
        <source>Its latency is %1, and %2 allows %3.</source>
        <translation>レイテンシは%1ですが、%2の上限は%3です。</translation>
    </message>
    <message>
        <source>It sends work to %4, whose latency is %1, and %2 allows %3.</source>
        <translation>処理の送り先の%4のレイテンシは%1ですが、%2の上限は%3です。</translation>
    </message>
    <message>
        <source>It is spot capacity, and %1 may not be interrupted.</source>
        <translation>スポット容量ですが、%1は中断できません。</translation>
    </message>
    <message>
        <source>It sends work to spot capacity on %2, and %1 may not be interrupted.</source>
        <translation>%2のスポット容量に処理を送りますが、%1は中断できません。</translation>
    </message>
    <message>
        <source>Its jobs stop at %1, and %2 needs %3.</source>
        <translation>ジョブの上限は%1ですが、%2には%3が必要です。</translation>
    </message>
    <message>
        <source>It sends work to %4, whose jobs stop at %1, and %2 needs %3.</source>
        <translation>処理の送り先の%4のジョブの上限は%1ですが、%2には%3が必要です。</translation>
    </message>
    <message>
        <source>Its GPUs have %1, and %2 needs %3.</source>
        <translation>GPUメモリは%1ですが、%2には%3が必要です。</translation>
    </message>
    <message>
        <source>It sends work to %4, whose GPUs have %1, and %2 needs %3.</source>
        <translation>処理の送り先の%4のGPUメモリは%1ですが、%2には%3が必要です。</translation>
    </message>
    <message>
        <source>%1 would be interrupted too often ever to finish.</source>
        <translation>%1は中断が多すぎて完了できません。</translation>
    </message>
    <message>
        <source>It sends work to %2, where %1 would be interrupted too often ever to finish.</source>
        <translation>処理の送り先の%2では、%1は中断が多すぎて完了できません。</translation>
    </message>
    <message>
        <source>%1 (today)</source>
        <translation>%1（現行）</translation>
    </message>
    <message>
        <source>It takes %1, and the limit is %2.</source>
        <translation>%1が必要ですが、上限は%2です。</translation>
    </message>
    <message>
        <source>It takes %1 up front, and the limit is %2.</source>
        <translation>初期支払が%1必要ですが、上限は%2です。</translation>
    </message>
    <message>
        <source>Its term is %1, and the limit is %2.</source>
        <translation>期間は%1ですが、上限は%2です。</translation>
    </message>
    <message>
        <source>Its dearest year takes %1, and the limit is %2.</source>
        <translation>支出が最も多い1年間は%1ですが、上限は%2です。</translation>
    </message>
    <message>
        <source>You ruled it out: “%1”.</source>
        <translation>対象外に指定されています：「%1」。</translation>
    </message>
    <message>
        <source>It is too small: up to %1 of the work has nowhere to run.</source>
        <translation>容量不足です。処理の最大%1に実行先がありません。</translation>
    </message>
    <message>
        <source>It would start after %1, and the horizon is only %2.</source>
        <translation>開始は%1後ですが、評価期間は%2しかありません。</translation>
    </message>
    <message>
        <source>Excluding it costs %1.</source>
        <translation>除外によるコスト増は%1です。</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>payback</comment>
        <translation>回収不可</translation>
    </message>
    <message>
        <source>At once</source>
        <comment>payback</comment>
        <translation>即時</translation>
    </message>
    <message>
        <source>%1 mo</source>
        <extracomment>A payback time in months.</extracomment>
        <translation>%1か月</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>%1か月目</translation>
    </message>
    <message>
        <source>Goodput of %1 on %2</source>
        <translation>%2での%1のグッドプット</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>実効速度比</translation>
    </message>
    <message>
        <source>There, against today</source>
        <translation>現行に対する、その選択肢の比率</translation>
    </message>
    <message>
        <source>Growth index</source>
        <translation>成長指数</translation>
    </message>
    <message>
        <source>GPU-hours that %1 takes</source>
        <translation>%1に必要なGPU時間</translation>
    </message>
    <message>
        <source>Share that runs on %1</source>
        <translation>%1で実行する割合</translation>
    </message>
    <message>
        <source>Data stored</source>
        <translation>保存データ量</translation>
    </message>
    <message>
        <source>Data sent out</source>
        <translation>送出データ量</translation>
    </message>
    <message>
        <source>The lowest level on the demand curve that leaves above it only the work that may wait</source>
        <translation>需要曲線上で、それを超える部分が待機できる処理だけになる最低の水準</translation>
    </message>
    <message>
        <source>Nodes needed at first</source>
        <translation>当初の必要ノード数</translation>
    </message>
    <message>
        <source>Nodes needed from month %1</source>
        <translation>%1か月目以降の必要ノード数</translation>
    </message>
    <message>
        <source>In the busiest month up to the next review</source>
        <translation>次の見直しまでで需要が最大の月</translation>
    </message>
    <message>
        <source>Cheapest size</source>
        <translation>最安の規模</translation>
    </message>
    <message>
        <source>Of the whole numbers of nodes from one job’s to the need, the one with the lowest present cost. The overflow takes the peaks</source>
        <translation>1ジョブ分から必要数までのノード数（整数）のうち、現在価値コストが最も低いもの。ピークはオーバーフロー先が受け持ちます</translation>
    </message>
    <message>
        <source>Nodes of the first order</source>
        <translation>初回発注のノード数</translation>
    </message>
    <message>
        <source>Nodes ordered after month %1</source>
        <translation>%1か月目の後に発注するノード数</translation>
    </message>
    <message>
        <source>GPUs in service</source>
        <translation>運用中のGPU数</translation>
    </message>
    <message>
        <source>GPU-hours there in month %1</source>
        <translation>その選択肢での%1か月目のGPU時間</translation>
    </message>
    <message>
        <source>Lead time, by the plan</source>
        <translation>計画に基づくリードタイム</translation>
    </message>
    <message>
        <source>A month has 4.35 weeks, and capacity is billed by whole months</source>
        <translation>1か月は4.35週で、容量は月単位で課金されます</translation>
    </message>
    <message>
        <source>Overlap, by the plan</source>
        <translation>計画に基づく重複期間</translation>
    </message>
    <message>
        <source>A month has 4.35 weeks</source>
        <translation>1か月は4.35週です</translation>
    </message>
    <message>
        <source>Useful GPU-hours, discounted like money</source>
        <translation>有効GPU時間（金額と同様に割引）</translation>
    </message>
    <message>
        <source>Contract</source>
        <comment>a topic of questions</comment>
        <translation>契約</translation>
    </message>
    <message>
        <source>Reliability</source>
        <comment>a topic of questions</comment>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>Performance</source>
        <comment>a topic of questions</comment>
        <translation>性能</translation>
    </message>
    <message>
        <source>Service</source>
        <comment>a topic of questions</comment>
        <translation>サービス</translation>
    </message>
    <message>
        <source>Compliance</source>
        <comment>a topic of questions</comment>
        <translation>コンプライアンス</translation>
    </message>
    <message>
        <source>What is the price, and what else will be on the monthly invoice?</source>
        <translation>価格はいくらですか？また、毎月の請求にはほかに何が含まれますか？</translation>
    </message>
    <message>
        <source>What does a node cost, and what does that price include?</source>
        <translation>ノード1台の価格はいくらで、何が含まれますか？</translation>
    </message>
    <message>
        <source>How long is the term, and on what terms can we leave early?</source>
        <translation>契約期間はどのくらいで、中途解約の条件はどうなっていますか？</translation>
    </message>
    <message>
        <source>How much is paid in advance?</source>
        <translation>前払いはどのくらい必要ですか？</translation>
    </message>
    <message>
        <source>What does egress cost?</source>
        <translation>エグレスの料金はいくらですか？</translation>
    </message>
    <message>
        <source>What does storage cost?</source>
        <translation>ストレージの料金はいくらですか？</translation>
    </message>
    <message>
        <source>Is bandwidth billed apart, and at what price?</source>
        <translation>帯域は別料金ですか？その場合はいくらですか？</translation>
    </message>
    <message>
        <source>Are power, space or remote hands billed apart, and at what price?</source>
        <translation>電力、スペース、リモートハンドは別料金ですか？その場合はいくらですか？</translation>
    </message>
    <message>
        <source>How many GPU-hours pass between failures, and what goodput should we expect?</source>
        <translation>故障間隔は何GPU時間で、グッドプットはどの程度を見込めますか？</translation>
    </message>
    <message>
        <source>How are failures detected, which health checks run, and how long does detection take?</source>
        <translation>障害はどのように検知しますか？実施しているヘルスチェックと、検知までの時間も教えてください。</translation>
    </message>
    <message>
        <source>How long does it take to replace a failed node?</source>
        <translation>故障したノードの交換にはどのくらいかかりますか？</translation>
    </message>
    <message>
        <source>Are hot spares kept ready for us?</source>
        <translation>当社向けのホットスペアは用意されますか？</translation>
    </message>
    <message>
        <source>Do we pay for the spares, and for how many?</source>
        <translation>スペアは当社の負担ですか？その場合は何台分ですか？</translation>
    </message>
    <message>
        <source>How long does a job take to start?</source>
        <translation>ジョブの起動にはどのくらいかかりますか？</translation>
    </message>
    <message>
        <source>Which interconnect joins the nodes, and who tunes NCCL for it?</source>
        <translation>ノード間のインターコネクトは何ですか？NCCLのチューニングは誰が行いますか？</translation>
    </message>
    <message>
        <source>Can we benchmark our own model, and how does it compare with our GPUs today?</source>
        <translation>当社のモデルでベンチマークできますか？現行のGPUと比べて性能はどうですか？</translation>
    </message>
    <message>
        <source>What throughput does the storage sustain?</source>
        <translation>ストレージの持続スループットはどのくらいですか？</translation>
    </message>
    <message>
        <source>What is the latency to our application?</source>
        <translation>当社のアプリケーションまでのレイテンシはどのくらいですか？</translation>
    </message>
    <message>
        <source>What does support cost, and what does it cover?</source>
        <translation>サポートの料金と対象範囲はどうなっていますか？</translation>
    </message>
    <message>
        <source>What uptime do you guarantee, and how often are jobs interrupted for maintenance or capacity?</source>
        <translation>保証されるアップタイムはどのくらいですか？保守や容量の都合によるジョブの中断はどの程度ありますか？</translation>
    </message>
    <message>
        <source>How often is there no capacity when we ask for it?</source>
        <translation>必要なときに容量を確保できないことは、どの程度ありますか？</translation>
    </message>
    <message>
        <source>What do you operate, and what is left to our engineers?</source>
        <translation>貴社が運用する範囲と、当社のエンジニアが担う範囲はどうなりますか？</translation>
    </message>
    <message>
        <source>How long does it take from signature until we can run?</source>
        <translation>契約締結から利用開始までどのくらいかかりますか？</translation>
    </message>
    <message>
        <source>Is the hardware ours alone, will you sign a BAA or DPA, and can we see physical access logs?</source>
        <translation>ハードウェアは当社専有ですか？BAAまたはDPAの締結と、物理アクセスログの閲覧は可能ですか？</translation>
    </message>
    <message>
        <source>In which region do our data and GPUs stay?</source>
        <translation>当社のデータとGPUは、どのリージョンに置かれますか？</translation>
    </message>
    <message>
        <source>We are comparing offers for %1 on average and %2 at peak. Please tell us:</source>
        <translation>当社では、平均%1、ピーク時%2の規模でご提案を比較しております。以下についてご回答をお願いいたします。</translation>
    </message>
    <message>
        <source>%1 a node</source>
        <translation>%1/ノード</translation>
    </message>
    <message>
        <source>%1 a GPU-hour</source>
        <translation>%1/GPU時間</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>速度低下%1</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>メモリの%1</translation>
    </message>
    <message>
        <source>%1 idle GPUs</source>
        <translation>待機GPU %1</translation>
    </message>
    <message>
        <source>%1 licence</source>
        <translation>ライセンス %1</translation>
    </message>
    <message>
        <source>Waits %1 for each repair</source>
        <translation>修理ごとに%1待機</translation>
    </message>
    <message>
        <source>The provider’s spares</source>
        <translation>プロバイダーのスペア</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1は%2では実行されません。</translation>
    </message>
    <message>
        <source>%1 loses no hours on %2, which is taken never to fail.</source>
        <translation>%2は障害が起きない前提のため、%1に損失時間はありません。</translation>
    </message>
    <message>
        <source>On %1, %2 loses %3 of its GPU-hours, or %4 a month. The largest cause: %5.</source>
        <translation>%1では、%2のGPU時間の%3（月%4）が失われます。最大の原因は%5です。</translation>
    </message>
    <message>
        <source>Interrupted every</source>
        <translation>中断間隔</translation>
    </message>
    <message>
        <source>Hours lost</source>
        <translation>損失時間</translation>
    </message>
    <message>
        <source>Money lost</source>
        <translation>損失額</translation>
    </message>
    <message>
        <source>never</source>
        <comment>how often a job is interrupted</comment>
        <translation>中断なし</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>実行なし</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>財務</translation>
    </message>
    <message>
        <source>All that is lost</source>
        <translation>損失合計</translation>
    </message>
    <message numerus="yes">
        <source>Cash over %n month(s), not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.</source>
        <translation>
            <numerusform>%nか月間の支出（割引前）です。GPUにはアイドル容量とスペアを含みます。その他は、コンプライアンス、切り替えまでの現行費用、撤退、クレジットです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticker price</source>
        <translation>表示価格</translation>
    </message>
    <message>
        <source>Useful share</source>
        <translation>有効率</translation>
    </message>
    <message>
        <source>Per useful GPU-hour</source>
        <translation>有効GPU時間あたり</translation>
    </message>
    <message>
        <source>One is bought and the other rented, so each keeps its own price.</source>
        <translation>一方は購入、もう一方は賃借のため、それぞれの価格をそのまま使います。</translation>
    </message>
    <message>
        <source>At one sticker price of %1, %2 costs %3 more than %4.</source>
        <translation>表示価格を%1に揃えると、%2は%4より%3高くなります。</translation>
    </message>
    <message>
        <source>At one sticker price of %1, %2 costs %3 more than %4, for reasons other than failures.</source>
        <translation>表示価格を%1に揃えると、障害以外の理由で、%2は%4より%3高くなります。</translation>
    </message>
    <message>
        <source>At one sticker price of %1, both cost the same.</source>
        <translation>表示価格を%1に揃えると、両者のコストは同じです。</translation>
    </message>
    <message>
        <source>%1 would break even at %2, and asks %3.</source>
        <translation>%1の損益分岐価格は%2で、提示価格は%3です。</translation>
    </message>
    <message>
        <source>No price for its GPUs would make %1 cost the same.</source>
        <translation>GPUの価格をいくらにしても、%1は同額になりません。</translation>
    </message>
    <message>
        <source>Inference needs no checkpoints: a failed replica just leaves the rotation.</source>
        <translation>推論にチェックポイントは不要です。故障したレプリカは振り分け先から外れるだけです。</translation>
    </message>
    <message>
        <source>Fault-tolerant training loses no work, so checkpoints do not change its goodput.</source>
        <translation>耐障害型の学習では処理が失われないため、チェックポイントはグッドプットに影響しません。</translation>
    </message>
    <message>
        <source>Nothing fails on %1, so checkpoints only cost time.</source>
        <translation>%1では障害が起きないため、チェックポイントは時間を消費するだけです。</translation>
    </message>
    <message>
        <source>Checkpoints are taken to cost no time, so more is always better. Enter their size or their write time.</source>
        <translation>チェックポイントに時間がかからない前提のため、多いほど有利になります。サイズまたは書き込み時間を入力してください。</translation>
    </message>
    <message>
        <source>With a write time of %1, a checkpoint every %2 is best on %3, and is in use.</source>
        <translation>書き込み時間が%1の場合、%3では%2ごとのチェックポイントが最適で、現在この間隔を使っています。</translation>
    </message>
    <message>
        <source>With a write time of %1, a checkpoint every %2 is best on %3. It gives a goodput of %4, against %5 now.</source>
        <translation>書き込み時間が%1の場合、%3では%2ごとのチェックポイントが最適です。グッドプットは現在の%5に対して%4になります。</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>対応方式</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>代償</translation>
    </message>
    <message>
        <source>Against now</source>
        <translation>現在比</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>現在の設定</translation>
    </message>
    <message>
        <source>No other failure response would cost less on %1.</source>
        <translation>%1では、これより安くなる障害対応方式はありません。</translation>
    </message>
    <message>
        <source>On %1, the cheapest failure response is “%2”, which saves %3.</source>
        <translation>%1で最も安い障害対応方式は「%2」で、%3を削減できます。</translation>
    </message>
    <message>
        <source>%1 needs no spares, since nothing there is ever under repair.</source>
        <translation>%1では修理中の機器が生じないため、スペアは不要です。</translation>
    </message>
    <message>
        <source>With %1 at work, a useful pool would be as large as the fleet.</source>
        <translation>%1が稼働する場合、有効なプールには全体と同じ規模が必要になります。</translation>
    </message>
    <message>
        <source>No option is eligible, so none has a chance of being the cheapest.</source>
        <translation>適格な選択肢がないため、最安になる可能性のあるものはありません。</translation>
    </message>
    <message>
        <source>The verdict, %1, is the cheapest in %2 of %3 simulated futures.</source>
        <translation>判定の%1は、%3回のシミュレーションのうち%2で最安です。</translation>
    </message>
    <message>
        <source>%1 is the cheapest more often, in %2.</source>
        <translation>%1の方が最安になる頻度は高く、%2です。</translation>
    </message>
    <message>
        <source>There is no other plan to measure a saving against.</source>
        <translation>削減額の比較対象となる案がほかにありません。</translation>
    </message>
    <message>
        <source>In %1 of them all, it is a loss.</source>
        <translation>全試行の%1で損失になります。</translation>
    </message>
    <message>
        <source>In none is it a loss.</source>
        <translation>損失になる試行はありません。</translation>
    </message>
    <message>
        <source>In eight futures of ten, the saving against %1 is between %2 and %3.</source>
        <translation>試行の8割で、%1に対する削減額は%2〜%3に収まります。</translation>
    </message>
    <message>
        <source>Knowing any one of these for certain would not change which option costs least on average.</source>
        <translation>これらのどれか1つが確実にわかっても、平均コストが最も低い選択肢は変わりません。</translation>
    </message>
    <message>
        <source>Find out about “%1” first. Knowing it before signing would save %2 on average.</source>
        <translation>まず「%1」を確認してください。契約前にわかれば、平均で%2を削減できます。</translation>
    </message>
    <message>
        <source>Signing for %1 costs least on average, and for %2 in a bad case. What does not fit runs by the hour.</source>
        <translation>平均では%1、悪いケースでは%2の契約が最も安くなります。収まらない処理は時間課金で実行します。</translation>
    </message>
    <message>
        <source>Cheapest in</source>
        <translation>最安確率</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>P10</source>
        <translation>P10</translation>
    </message>
    <message>
        <source>P50</source>
        <translation>P50</translation>
    </message>
    <message>
        <source>P90</source>
        <translation>P90</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確実要因</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>情報の価値</translation>
    </message>
    <message>
        <source>Share of the spread</source>
        <translation>ばらつき寄与率</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>連動先</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>No option is eligible, so there is no lead to move.</source>
        <translation>適格な選択肢がないため、優位幅はありません。</translation>
    </message>
    <message>
        <source>No other plan competes with %1, or no input moves its lead.</source>
        <translation>%1と競合する案がないか、その優位幅を左右する入力項目がありません。</translation>
    </message>
    <message>
        <source>%1 leads by %2, and “%3” moves that most.</source>
        <translation>%1の優位幅は%2で、最も影響が大きいのは「%3」です。</translation>
    </message>
    <message>
        <source>Never in its range</source>
        <translation>範囲内で逆転なし</translation>
    </message>
    <message>
        <source>At %1, to %2</source>
        <translation>%1で%2に逆転</translation>
    </message>
    <message>
        <source>At %1, to nothing eligible</source>
        <translation>%1で適格なしに</translation>
    </message>
    <message>
        <source>Present cost, with the first contract or purchase already signed. One future in ten costs less than P10, half less than P50, and one in ten more than P90.</source>
        <translation>最初の契約または購入を締結済みとした現在価値コストです。試行の1割がP10を下回り、半数がP50を下回り、1割がP90を上回ります。</translation>
    </message>
    <message>
        <source>Not discounted. Lines are the middle future, and bands hold eight of ten.</source>
        <translation>割引前の値です。線は中央値で、帯には試行の8割が収まります。</translation>
    </message>
    <message>
        <source>Each bar is the lead over the best other plan, as one input goes from its low to its high value. A range marked * is assumed by Rackoner. A flip is looked for beyond it too, over the input’s whole plausible range.</source>
        <translation>各棒は、1つの入力項目を下限から上限まで動かしたときの、ほかの最良案に対する優位幅です。*印の範囲はRackonerの仮定です。逆転点はその範囲の外も含め、入力項目が取りうる妥当な範囲全体で探します。</translation>
    </message>
    <message>
        <source>Run length does not affect inference</source>
        <translation>実行時間は推論に影響しません</translation>
    </message>
    <message>
        <source>No option loses hours to reruns</source>
        <translation>再実行による損失はありません</translation>
    </message>
    <message>
        <source>It cannot be set at a price of 0</source>
        <translation>単価が0では設定できません</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>The real GPU bill is %1 a month</source>
        <translation>実際のGPU請求額は月%1</translation>
    </message>
    <message>
        <source>%1 a month all in, today</source>
        <translation>現行はすべて込みで月%1</translation>
    </message>
    <message>
        <source>Spend on GPUs in use</source>
        <translation>使用中GPUの利用額</translation>
    </message>
    <message>
        <source>Measured: %1 of %2 GPUs</source>
        <translation>実測：%1 / %2 GPU</translation>
    </message>
    <message>
        <source>Formula, not measured: %1 of %2 GPUs</source>
        <translation>計算式（非実測）：%1 / %2 GPU</translation>
    </message>
    <message>
        <source>%1 itself requires “%2”</source>
        <translation>%1自体には「%2」が必要</translation>
    </message>
    <message>
        <source>No single slider changes the verdict.</source>
        <translation>スライダー1つでは判定は変わりません。</translation>
    </message>
    <message>
        <source>Nearest change: at %1 utilization, %2 wins.</source>
        <translation>最も近い転換点：稼働率%1で、%2が最安になります。</translation>
    </message>
    <message>
        <source>Nearest change: at %1 utilization, no option is eligible.</source>
        <translation>最も近い転換点：稼働率%1で、適格な選択肢がなくなります。</translation>
    </message>
    <message>
        <source>Nearest change: with runs of %1, %2 wins.</source>
        <translation>最も近い転換点：実行時間%1で、%2が最安になります。</translation>
    </message>
    <message>
        <source>Nearest change: with runs of %1, no option is eligible.</source>
        <translation>最も近い転換点：実行時間%1で、適格な選択肢がなくなります。</translation>
    </message>
    <message>
        <source>Nearest change: at %1 a month, %2 wins.</source>
        <translation>最も近い転換点：月額%1で、%2が最安になります。</translation>
    </message>
    <message>
        <source>Nearest change: at %1 a month, no option is eligible.</source>
        <translation>最も近い転換点：月額%1で、適格な選択肢がなくなります。</translation>
    </message>
    <message>
        <source>Nearest change: with compliance at “%1”, %2 wins.</source>
        <translation>最も近い転換点：コンプライアンスが「%1」なら、%2が最安になります。</translation>
    </message>
    <message>
        <source>Nearest change: with compliance at “%1”, no option is eligible.</source>
        <translation>最も近い転換点：コンプライアンスが「%1」なら、適格な選択肢がなくなります。</translation>
    </message>
    <message>
        <source>%1 beats %2 from&#xa0;%3</source>
        <translation>%3から%1が%2より有利</translation>
    </message>
    <message>
        <source>Cost against utilization</source>
        <translation>稼働率とコスト</translation>
    </message>
    <message>
        <source>Cost against spend</source>
        <translation>利用額とコスト</translation>
    </message>
    <message>
        <source>Cost against run length</source>
        <translation>実行時間とコスト</translation>
    </message>
    <message>
        <source>Demand is %1 of the plan.</source>
        <translation>需要は計画の%1です。</translation>
    </message>
    <message>
        <source>Demand is %1 of the plan after month %2.</source>
        <translation>%2か月目の後、需要は計画の%1になります。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1は%2です。</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>何も変わりません。</translation>
    </message>
    <message>
        <source>Worst regret</source>
        <translation>最大リグレット</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>計画どおり</translation>
    </message>
    <message>
        <source>† marks work that no longer fits, and would land on an excluded option.</source>
        <translation>†は、処理が収まらなくなり、除外された選択肢に回ることを示します。</translation>
    </message>
    <message>
        <source>%1 stays the cheapest under every stress.</source>
        <translation>%1は、すべてのストレスで最安のままです。</translation>
    </message>
    <message>
        <source>%1 is also the safest choice: at worst it costs %2 more than the best.</source>
        <translation>%1は最も安全な選択でもあり、最悪の場合でも最安との差は%2です。</translation>
    </message>
    <message>
        <source>At worst, %1 costs %2 more than the best. %3 is safer, at %4.</source>
        <translation>最悪の場合、%1は最安より%2高くなります。%3の方が安全で、その差は%4です。</translation>
    </message>
    <message>
        <source>The plan stays the cheapest under every standard stress.</source>
        <translation>本案は、すべての標準ストレスで最安のままです。</translation>
    </message>
    <message>
        <source>Under “%1”, work that no longer fits would land on %2, which is excluded.</source>
        <translation>「%1」では、収まらなくなった処理が、除外されている%2に回ります。</translation>
    </message>
    <message>
        <source>%1 [excluded]</source>
        <translation>%1［除外］</translation>
    </message>
    <message>
        <source>%1 is excluded. %2</source>
        <translation>%1は除外されています。%2</translation>
    </message>
    <message>
        <source>Decision matrix: %1</source>
        <translation>判断マトリクス：%1</translation>
    </message>
    <message numerus="yes">
        <source>Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n month(s).</source>
        <translation>
            <numerusform>需要は平均%1、ピーク時%2で、月額は%3です。評価期間は%nか月です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The recommended option under stress</source>
        <translation>ストレス下の推奨選択肢</translation>
    </message>
    <message>
        <source>%1 against %2, with %3 from %4 to %5.</source>
        <translation>%3を%4から%5まで動かしたときの、%1と%2の比較です。</translation>
    </message>
    <message>
        <source>Crossover at</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>Cheaper below</source>
        <translation>分岐点未満で安い方</translation>
    </message>
    <message>
        <source>Cheaper above</source>
        <translation>分岐点超で安い方</translation>
    </message>
    <message>
        <source>They do not cross in this range.</source>
        <translation>この範囲では逆転しません。</translation>
    </message>
    <message>
        <source>Demand passes the crossover in %1, at %2 a month: decided afresh then, %3 beats staying.</source>
        <translation>需要は%1に月額%2で分岐点を超えます。その時点で改めて判断すると、%3が現状維持より有利です。</translation>
    </message>
    <message>
        <source>Demand is already past the crossover at which %1 beats staying.</source>
        <translation>需要は、%1が現状維持より有利になる分岐点をすでに超えています。</translation>
    </message>
    <message>
        <source>Within the horizon, demand does not reach a crossover at which %1 beats staying.</source>
        <translation>評価期間内に、需要は%1が現状維持より有利になる分岐点に達しません。</translation>
    </message>
    <message>
        <source>Spend is already over the rule of %1 a month.</source>
        <translation>利用額は、目安の月%1をすでに超えています。</translation>
    </message>
    <message>
        <source>Spend passes the rule of %1 a month in %2.</source>
        <translation>利用額は、%2に目安の月%1を超えます。</translation>
    </message>
    <message>
        <source>Spend stays within the rule of %1 a month.</source>
        <translation>利用額は、目安の月%1以内にとどまります。</translation>
    </message>
    <message>
        <source>The peak has already reached the rule of %1.</source>
        <translation>ピークは、目安の%1にすでに達しています。</translation>
    </message>
    <message>
        <source>The peak reaches the rule of %1 in %2.</source>
        <translation>ピークは、%2に目安の%1に達します。</translation>
    </message>
    <message>
        <source>The peak stays under the rule of %1.</source>
        <translation>ピークは、目安の%1未満にとどまります。</translation>
    </message>
    <message>
        <source>What is left of %1 of credits on %2 expires before %3.</source>
        <translation>%2のクレジット%1の未使用分は、%3より前に失効します。</translation>
    </message>
    <message>
        <source>The hardware of %1 is due for replacement in %2.</source>
        <translation>%1のハードウェアは、%2に更改時期を迎えます。</translation>
    </message>
    <message>
        <source>The contract for %1 is owed until %2.</source>
        <translation>%1の契約は、%2まで支払い義務があります。</translation>
    </message>
    <message>
        <source>%1 is in use today, so there is no move to time.</source>
        <translation>%1は現在利用中のため、移行時期の検討は不要です。</translation>
    </message>
    <message>
        <source>%1 would not start within the horizon, even if it were signed now.</source>
        <translation>%1は、今すぐ契約しても評価期間内に開始できません。</translation>
    </message>
    <message>
        <source>No month is worth signing %1 in: at best it costs %2 more than staying.</source>
        <translation>%1は、どの月に契約しても有利になりません。最良の場合でも現状維持より%2高くなります。</translation>
    </message>
    <message>
        <source>Of the months in which %1 meets the requirements, %2 is the best to sign in.</source>
        <translation>%1が要件を満たす月のうち、契約に最適なのは%2です。</translation>
    </message>
    <message numerus="yes">
        <source>Sign %1 in %2: waiting %n month(s) saves %3.</source>
        <translation>
            <numerusform>%1は%2に契約するのが最適です。%nか月待つことで%3を削減できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now is the best time to sign %1.</source>
        <translation>%1は今契約するのが最適です。</translation>
    </message>
    <message>
        <source>Now is the best time to sign %1: the first month of waiting costs %2.</source>
        <translation>%1は今契約するのが最適です。最初の1か月を待つと%2増えます。</translation>
    </message>
    <message>
        <source>It is excluded, whatever the month.</source>
        <translation>どの月に契約しても除外されます。</translation>
    </message>
    <message>
        <source>Today’s option fails the requirements, and each month of waiting prolongs that.</source>
        <translation>現行の選択肢は要件を満たしておらず、待つほどその状態が長引きます。</translation>
    </message>
    <message>
        <source>To sign on %1, planning had to start on %2, with hiring.</source>
        <translation>%1に契約するには、%2に採用から準備を始めている必要がありました。</translation>
    </message>
    <message>
        <source>To sign on %1, planning has to start by %2, with hiring.</source>
        <translation>%1に契約するには、%2までに採用から準備を始める必要があります。</translation>
    </message>
    <message>
        <source>To sign on %1, planning had to start on %2, with quotes and approval.</source>
        <translation>%1に契約するには、%2に見積もりと承認から準備を始めている必要がありました。</translation>
    </message>
    <message>
        <source>To sign on %1, planning has to start by %2, with quotes and approval.</source>
        <translation>%1に契約するには、%2までに見積もりと承認から準備を始める必要があります。</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>契約月</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>It adds</source>
        <translation>増加額</translation>
    </message>
    <message>
        <source>Until signature, today’s charges go on. Growth, prices and the horizon all count from now, and each month is sized afresh.</source>
        <translation>契約締結までは現行の費用が続きます。成長、価格、評価期間はすべて現在から起算し、規模は月ごとに算定し直します。</translation>
    </message>
    <message numerus="yes">
        <source>Waiting beats this: signing %1 after %n month(s) would cost %2 less.</source>
        <translation>
            <numerusform>待つ方が有利です。%1を%nか月後に契約すると、%2安くなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Signing %1 now would cost %2 less than this.</source>
        <translation>%1を今契約すると、これより%2安くなります。</translation>
    </message>
    <message numerus="yes">
        <source>Keep today’s %1 for the %n month(s) that are left</source>
        <translation>
            <numerusform>現行の%1を残り%nか月継続</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n件のワークロード</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay on %1: about %2 by the hour, with no term</source>
        <translation>%1を継続：約%2を時間課金で利用、期間契約なし</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs the same.</source>
        <translation>次点の%1は同額です。</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs %2 more.</source>
        <translation>次点の%1は%2高くなります。</translation>
    </message>
    <message>
        <source>If demand halves, %1 wins.</source>
        <translation>需要が半減すると、%1が最安になります。</translation>
    </message>
    <message>
        <source>If demand doubles, %1 wins.</source>
        <translation>需要が倍増すると、%1が最安になります。</translation>
    </message>
    <message>
        <source>If the price trend is 20 points lower, %1 wins.</source>
        <translation>価格トレンドが20ポイント低いと、%1が最安になります。</translation>
    </message>
    <message>
        <source>If the price trend is 20 points higher, %1 wins.</source>
        <translation>価格トレンドが20ポイント高いと、%1が最安になります。</translation>
    </message>
    <message>
        <source>If the move overruns by 75%, %1 wins.</source>
        <translation>移行が計画を75%超過すると、%1が最安になります。</translation>
    </message>
    <message>
        <source>If hardware cannot be resold, %1 wins.</source>
        <translation>ハードウェアを売却できないと、%1が最安になります。</translation>
    </message>
    <message>
        <source>Excluding %1 (%2) costs %3.</source>
        <extracomment>%2 names the requirements, such as &quot;Compliance and Staff&quot;.</extracomment>
        <translation>%1の除外（%2）により、コストが%3増えます。</translation>
    </message>
    <message numerus="yes">
        <source>Until the signed move is made, some work fails the requirements for %n more month(s).</source>
        <translation>
            <numerusform>契約済みの移行が完了するまで、一部の処理はあと%nか月要件を満たしません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today’s option fails the requirements, and the move takes %n month(s).</source>
        <translation>
            <numerusform>現行の選択肢は要件を満たしておらず、移行には%nか月かかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s option fails the requirements, and the move is taken to be immediate.</source>
        <translation>現行の選択肢は要件を満たしておらず、移行は即時に完了するものとしています。</translation>
    </message>
    <message>
        <source>The best dedicated option, %1, would cost %2 more.</source>
        <translation>専有型で最良の%1は、%2高くなります。</translation>
    </message>
    <message numerus="yes">
        <source>The term runs %n month(s) past the end of the work, and is counted in full.</source>
        <translation>
            <numerusform>契約期間は処理の終了後も%nか月続き、その全額を計上しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays back only with what is settled at the horizon.</source>
        <translation>評価期間末の精算を含めて初めて回収できます。</translation>
    </message>
    <message>
        <source>No option meets the requirements</source>
        <translation>要件を満たす選択肢がありません</translation>
    </message>
    <message>
        <source>%1 signs for the same GPUs, so it counts as the same plan.</source>
        <translation>%1は同じGPUを契約するため、同一の案とみなします。</translation>
    </message>
    <message>
        <source>No standard stress changes the winner.</source>
        <translation>どの標準ストレスでも、最安の選択肢は変わりません。</translation>
    </message>
    <message>
        <source>%1: it costs %2, and still wins.</source>
        <translation>%1：コストは%2で、引き続き最安です。</translation>
    </message>
    <message>
        <source>%1: it costs %2, and %3 wins by %4.</source>
        <translation>%1：コストは%2で、%3が%4の差で最安になります。</translation>
    </message>
    <message>
        <source>Work that no longer fits would land on %1, which is excluded.</source>
        <translation>収まらなくなった処理は、除外されている%1に回ります。</translation>
    </message>
    <message>
        <source>Every option fails two requirements or more.</source>
        <translation>どの選択肢も、2つ以上の要件を満たしていません。</translation>
    </message>
    <message>
        <source>The cheapest option that fails only one is %1, at %2.</source>
        <translation>満たさない要件が1つだけの選択肢では、%1が最安（%2）です。</translation>
    </message>
    <message>
        <source>Only %1 of today’s GPU-hours for %2 do useful work. Every figure leans on that, so check the failure and checkpoint inputs.</source>
        <translation>%2の現行のGPU時間のうち、有効な処理は%1だけです。すべての数値がこれに依存するため、障害とチェックポイントの入力を確認してください。</translation>
    </message>
    <message>
        <source>no eligible option</source>
        <translation>適格な選択肢なし</translation>
    </message>
    <message>
        <source>The verdict differs from the one saved in the file. Saved: %1. Now: %2.</source>
        <translation>判定が、ファイルに保存されたものと異なります。保存時：%1。現在：%2。</translation>
    </message>
    <message>
        <source>Cash saved within the term</source>
        <translation>契約期間内の支出削減額</translation>
    </message>
    <message>
        <source>Owed past the horizon</source>
        <translation>評価期間後の残債務</translation>
    </message>
    <message>
        <source>Fixed share of the monthly bill</source>
        <translation>月額費用の固定費比率</translation>
    </message>
    <message>
        <source>%1 on %2, against %3 on %4.</source>
        <translation>%2では%1、%4では%3です。</translation>
    </message>
    <message>
        <source>Hardware ÷ hours</source>
        <translation>ハードウェア ÷ 時間</translation>
    </message>
    <message>
        <source>The price of a node ÷ all GPU-hours of its service life.</source>
        <translation>ノード価格 ÷ 耐用期間中の全GPU時間です。</translation>
    </message>
    <message>
        <source>Fabric and racks</source>
        <translation>ファブリックとラック</translation>
    </message>
    <message>
        <source>The extras that are bought with the nodes.</source>
        <translation>ノードと一緒に購入する付帯設備です。</translation>
    </message>
    <message>
        <source>Resale and timing</source>
        <translation>売却と支払時期</translation>
    </message>
    <message>
        <source>Resale, renewals at later prices, and paying before the hours are used.</source>
        <translation>売却、将来の価格での更新、使用前に支払うことの影響です。</translation>
    </message>
    <message>
        <source>Its present cost, spread over all GPU-hours that are owned.</source>
        <translation>その現在価値コストを、保有する全GPU時間で按分します。</translation>
    </message>
    <message>
        <source>The same cost, spread over only the hours that are used.</source>
        <translation>同じコストを、使用する時間だけで按分します。</translation>
    </message>
    <message>
        <source>Failures and spares</source>
        <translation>障害とスペア</translation>
    </message>
    <message>
        <source>The same cost, spread over only the hours that do useful work.</source>
        <translation>同じコストを、有効な処理を行う時間だけで按分します。</translation>
    </message>
    <message>
        <source>Speed, work elsewhere</source>
        <translation>速度・他所での処理</translation>
    </message>
    <message>
        <source>Its speed against today’s GPUs, and the work that runs elsewhere before cutover or as overflow.</source>
        <translation>現行のGPUに対する速度と、切り替え前やオーバーフローでほかの場所で実行する処理の影響です。</translation>
    </message>
    <message>
        <source>15% above self-run</source>
        <translation>自社運用より15%高い</translation>
    </message>
    <message>
        <source>AWS list prices</source>
        <translation>AWSの定価</translation>
    </message>
    <message>
        <source>AWS list prices; second-hand</source>
        <translation>AWSの定価（二次情報）</translation>
    </message>
    <message>
        <source>CBRE, primary US markets; second-hand</source>
        <translation>CBRE、米国の主要市場（二次情報）</translation>
    </message>
    <message>
        <source>Cloud commitment</source>
        <translation>クラウドのコミット契約</translation>
    </message>
    <message>
        <source>Common in leases; second-hand</source>
        <translation>リースで一般的（二次情報）</translation>
    </message>
    <message>
        <source>Dense BF16 TFLOPS against an H100, stas00/ml-engineering</source>
        <translation>H100比の密なBF16 TFLOPS、stas00/ml-engineering</translation>
    </message>
    <message>
        <source>Enterprise or Premium support; second-hand</source>
        <translation>EnterpriseまたはPremiumサポート（二次情報）</translation>
    </message>
    <message>
        <source>Example: a Series B startup’s GPU plan</source>
        <translation>例：シリーズBスタートアップのGPU計画</translation>
    </message>
    <message>
        <source>Gold-tier provider</source>
        <translation>ゴールドティアの事業者</translation>
    </message>
    <message>
        <source>Leased bare metal</source>
        <translation>ベアメタルリース</translation>
    </message>
    <message>
        <source>Lenovo’s 12% is high under warranty</source>
        <translation>Lenovoの12%は保証期間中としては高め</translation>
    </message>
    <message>
        <source>List prices</source>
        <translation>定価</translation>
    </message>
    <message>
        <source>List prices, 2025-12 to 2026-07</source>
        <translation>定価、2025-12〜2026-07</translation>
    </message>
    <message>
        <source>List prices, converted from GiB and TiB; second-hand</source>
        <translation>定価、GiBとTiBから換算（二次情報）</translation>
    </message>
    <message>
        <source>List prices; second-hand</source>
        <translation>定価（二次情報）</translation>
    </message>
    <message>
        <source>Llama 3: 419 failures in 54 days on 16,384 GPUs</source>
        <translation>Llama 3：16,384 GPUで54日間に419件の障害</translation>
    </message>
    <message>
        <source>Managed bare metal</source>
        <translation>マネージドベアメタル</translation>
    </message>
    <message>
        <source>Median of nine offers, gpurentalprices.com</source>
        <translation>9件の提示価格の中央値、gpurentalprices.com</translation>
    </message>
    <message>
        <source>On-demand cloud</source>
        <translation>オンデマンドクラウド</translation>
    </message>
    <message>
        <source>One-year contracts, SemiAnalysis; second-hand</source>
        <translation>1年契約、SemiAnalysis（二次情報）</translation>
    </message>
    <message>
        <source>Own hardware</source>
        <translation>自社保有ハードウェア</translation>
    </message>
    <message>
        <source>Own, for four years</source>
        <translation>自社保有（4年間）</translation>
    </message>
    <message>
        <source>Own, with a refresh</source>
        <translation>自社保有（更改あり）</translation>
    </message>
    <message>
        <source>Owned hardware</source>
        <translation>自社保有</translation>
    </message>
    <message>
        <source>Rated power of an 8-GPU node</source>
        <translation>8 GPUノードの定格電力</translation>
    </message>
    <message>
        <source>Rated power of an 8-GPU node; second-hand</source>
        <translation>8 GPUノードの定格電力（二次情報）</translation>
    </message>
    <message>
        <source>RunPod, in the US</source>
        <translation>RunPod（米国）</translation>
    </message>
    <message>
        <source>Self-run bare metal</source>
        <translation>自社運用ベアメタル</translation>
    </message>
    <message>
        <source>SemiAnalysis ClusterMAX, illustrative</source>
        <translation>SemiAnalysis ClusterMAX（例示）</translation>
    </message>
    <message>
        <source>Silver-tier provider</source>
        <translation>シルバーティアの事業者</translation>
    </message>
    <message>
        <source>Spot market</source>
        <translation>スポット市場</translation>
    </message>
    <message>
        <source>The 40 GB model at launch; second-hand</source>
        <translation>発売時の40 GBモデル（二次情報）</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>The low end of the guides’ 5–15%</source>
        <translation>ガイドが示す5〜15%の下限</translation>
    </message>
    <message>
        <source>The providers’ EU regions</source>
        <translation>各事業者のEUリージョン</translation>
    </message>
    <message>
        <source>The providers’ US regions</source>
        <translation>各事業者の米国リージョン</translation>
    </message>
    <message>
        <source>Vendors say that none is needed</source>
        <translation>ベンダーによれば不要</translation>
    </message>
    <message>
        <source>Vendors’ buying guides</source>
        <translation>ベンダーの購入ガイド</translation>
    </message>
    <message>
        <source>Audit the GPUs that each workload needs</source>
        <translation>各ワークロードに必要なGPUを棚卸しする</translation>
    </message>
    <message>
        <source>Find where its data lives, and which part is hot</source>
        <translation>データの所在と、ホットデータの範囲を確認する</translation>
    </message>
    <message>
        <source>Ask whether it can bear a 24-hour cutover</source>
        <translation>24時間の切り替えに耐えられるか確認する</translation>
    </message>
    <message>
        <source>Design the nodes and the fabric: InfiniBand or RoCE</source>
        <translation>ノードとファブリック（InfiniBandまたはRoCE）を設計する</translation>
    </message>
    <message>
        <source>Design the storage and the peering</source>
        <translation>ストレージとピアリングを設計する</translation>
    </message>
    <message>
        <source>Benchmark the same model on both sides, for seven days</source>
        <translation>同じモデルを両環境で7日間ベンチマークする</translation>
    </message>
    <message>
        <source>Measure all-reduce throughput across the whole fabric</source>
        <translation>ファブリック全体でall-reduceのスループットを測定する</translation>
    </message>
    <message>
        <source>Start the transfer, hot data first</source>
        <translation>ホットデータから転送を開始する</translation>
    </message>
    <message>
        <source>Replace monitoring: DCGM Exporter, Prometheus and Grafana</source>
        <translation>監視を置き換える：DCGM Exporter、Prometheus、Grafana</translation>
    </message>
    <message>
        <source>Watch switches by SNMP, and power by PDU</source>
        <translation>スイッチをSNMPで、電力をPDUで監視する</translation>
    </message>
    <message>
        <source>Alert on XID errors and NVLink faults</source>
        <translation>XIDエラーとNVLink障害のアラートを設定する</translation>
    </message>
    <message>
        <source>Replace the scheduler, with Slurm or Kueue</source>
        <translation>スケジューラーをSlurmまたはKueueに置き換える</translation>
    </message>
    <message>
        <source>Move the container registry and CI</source>
        <translation>コンテナレジストリとCIを移行する</translation>
    </message>
    <message>
        <source>Restore a run from a checkpoint on the new side</source>
        <translation>新環境でチェックポイントから学習を再開する</translation>
    </message>
    <message>
        <source>Watch for 27 °C in the room and 85 °C on a GPU</source>
        <translation>室温27&#xa0;°C、GPU温度85&#xa0;°Cを基準に監視する</translation>
    </message>
    <message>
        <source>Serve from both sides, and shift traffic step by step</source>
        <translation>両環境でサービスを提供し、トラフィックを段階的に移す</translation>
    </message>
    <message>
        <source>Compare latency and error rates on both sides</source>
        <translation>両環境のレイテンシとエラー率を比較する</translation>
    </message>
    <message>
        <source>Rehearse the way back</source>
        <translation>切り戻しをリハーサルする</translation>
    </message>
    <message>
        <source>After the standby, shut the old platform down and delete its data</source>
        <translation>待機期間の後、旧環境を停止してデータを削除する</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot vary.</source>
        <translation>%1は数値ではないため、変動させられません。</translation>
    </message>
    <message>
        <source>%1 is chosen at signature, so it cannot turn out otherwise.</source>
        <translation>%1は契約時に決める値のため、後から変わることはありません。</translation>
    </message>
    <message>
        <source>%1 is in use today. Choose another as today’s first.</source>
        <translation>%1は現在利用中です。先に別の選択肢を現行に指定してください。</translation>
    </message>
    <message>
        <source>%1 is the only on-demand option, which prices work that has no other place. Rule it out instead.</source>
        <translation>%1は唯一のオンデマンドの選択肢で、ほかに実行先のない処理の価格算定に使われます。代わりに対象外にしてください。</translation>
    </message>
    <message>
        <source>A scenario needs at least one workload.</source>
        <translation>シナリオには1つ以上のワークロードが必要です。</translation>
    </message>
    <message>
        <source>%1 serves only %2. Change or remove that option first.</source>
        <translation>%1の対象は%2だけです。先にその選択肢を変更または削除してください。</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <comment>currency code and amount</comment>
        <extracomment>A sum of money: %1 is the currency&apos;s code, such as CHF, and %2 the amount.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1%2</source>
        <extracomment>A sum of money: %1 is the currency&apos;s sign, such as $, and %2 the amount.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1T</source>
        <comment>trillions</comment>
        <translation>%1T</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1B</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>percent</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>What this scenario is about.</source>
        <translation>このシナリオの主題です。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>A note on what this scenario shows or assumes.</source>
        <translation>このシナリオが示す内容や前提についてのメモです。</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>現在利用中</translation>
    </message>
    <message>
        <source>How far ahead costs are counted.</source>
        <translation>どこまで先のコストを計上するかを指定します。</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>割引率</translation>
    </message>
    <message>
        <source>How much less money counts for each year that it is paid later.</source>
        <translation>支払いが1年遅れるごとに、金額をどれだけ割り引いて評価するかを示します。</translation>
    </message>
    <message>
        <source>GPU price trend</source>
        <translation>GPU価格トレンド</translation>
    </message>
    <message>
        <source>How the price of today’s performance moves. Negative if it falls.</source>
        <translation>現在と同じ性能あたりの価格の推移です。下落する場合は負の値にします。</translation>
    </message>
    <message>
        <source>Cost of an engineer</source>
        <translation>エンジニア人件費</translation>
    </message>
    <message>
        <source>Salary and overheads of one full-time engineer.</source>
        <translation>常勤エンジニア1人の給与と間接費です。</translation>
    </message>
    <message>
        <source>Cost inflation</source>
        <translation>コスト上昇率</translation>
    </message>
    <message>
        <source>How staff, facility and compliance costs rise.</source>
        <translation>人件費、施設費、コンプライアンス費用の上昇率です。</translation>
    </message>
    <message>
        <source>Work ends at the horizon</source>
        <translation>評価期間末で処理を終了</translation>
    </message>
    <message>
        <source>Nobody needs the GPUs afterwards, so what is left of a term is paid for nothing.</source>
        <translation>その後はGPUが不要になるため、残りの契約期間分は無駄な支払いになります。</translation>
    </message>
    <message>
        <source>Staff turnover</source>
        <translation>離職率</translation>
    </message>
    <message>
        <source>The share of the engineers who leave in a year.</source>
        <translation>1年間に離職するエンジニアの割合です。</translation>
    </message>
    <message>
        <source>Cost of replacing one</source>
        <translation>1人の補充コスト</translation>
    </message>
    <message>
        <source>Hiring and settling in, in months of an engineer’s cost.</source>
        <translation>採用と立ち上がりの費用を、エンジニア人件費の月数で表します。</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>為替レート</translation>
    </message>
    <message>
        <source>Units of this currency for one US dollar. It is applied once, when a catalog price is copied in.</source>
        <translation>1米ドルあたりのこの通貨の額です。カタログ価格をコピーするときに一度だけ適用します。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>The least isolation that all work needs. Options that offer less are excluded.</source>
        <translation>すべての処理に最低限必要な分離レベルです。これに満たない選択肢は除外されます。</translation>
    </message>
    <message>
        <source>Allowed regions</source>
        <translation>許可リージョン</translation>
    </message>
    <message>
        <source>Where work may run. Empty for anywhere.</source>
        <translation>処理を実行してよい場所です。空欄なら制限しません。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Most engineers</source>
        <translation>人員の上限</translation>
    </message>
    <message>
        <source>The largest team that you can have to run the GPUs.</source>
        <translation>GPUの運用に確保できる最大の人数です。</translation>
    </message>
    <message>
        <source>Most up front</source>
        <translation>初期支払の上限</translation>
    </message>
    <message>
        <source>The most that can be paid at signature.</source>
        <translation>契約時に支払える最大額です。</translation>
    </message>
    <message>
        <source>Most cash in a year</source>
        <translation>年間支出の上限</translation>
    </message>
    <message>
        <source>The most that can be paid in any twelve months.</source>
        <translation>任意の12か月間に支払える最大額です。</translation>
    </message>
    <message>
        <source>Longest term</source>
        <translation>期間の上限</translation>
    </message>
    <message>
        <source>The longest contract or service life that you would accept.</source>
        <translation>許容できる最長の契約期間または耐用期間です。</translation>
    </message>
    <message>
        <source>Who you have to run GPUs. It moves the decision matrix, not the costs.</source>
        <translation>GPUを運用できる体制です。判断マトリクスには影響しますが、コストには影響しません。</translation>
    </message>
    <message>
        <source>Has a facility</source>
        <translation>施設あり</translation>
    </message>
    <message>
        <source>You have space, power and cooling for your own hardware.</source>
        <translation>自社ハードウェア用のスペース、電源、冷却設備があります。</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>契約</translation>
    </message>
    <message>
        <source>Single tenant</source>
        <translation>専有テナント</translation>
    </message>
    <message>
        <source>Own premises</source>
        <translation>自社施設</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Committed cloud</source>
        <translation>コミット型クラウド</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推論</translation>
    </message>
    <message>
        <source>Hot spare</source>
        <translation>ホットスペア</translation>
    </message>
    <message>
        <source>Fault-tolerant</source>
        <translation>耐障害型</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>チームなし</translation>
    </message>
    <message>
        <source>MLOps</source>
        <translation>MLOps</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>インフラ</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>GPU時間</translation>
    </message>
    <message>
        <source>Node-hour</source>
        <translation>ノード時間</translation>
    </message>
    <message>
        <source>Node-month</source>
        <translation>ノード月</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>独自の値</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公表値</translation>
    </message>
    <message>
        <source>Industry estimate</source>
        <translation>業界推定値</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>仮定値</translation>
    </message>
    <message>
        <source>Discovery and design</source>
        <translation>調査と設計</translation>
    </message>
    <message>
        <source>Parallel validation</source>
        <translation>並行検証</translation>
    </message>
    <message>
        <source>Moving training</source>
        <translation>学習の移行</translation>
    </message>
    <message>
        <source>Moving inference</source>
        <translation>推論の移行</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>一様</translation>
    </message>
    <message>
        <source>Peaked</source>
        <translation>山型</translation>
    </message>
    <message>
        <source>Long-tailed</source>
        <translation>ロングテール</translation>
    </message>
    <message>
        <source>Where the answer changes</source>
        <translation>結論が変わる条件</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>コストの内訳</translation>
    </message>
    <message>
        <source>What failures cost</source>
        <translation>障害によるコスト</translation>
    </message>
    <message>
        <source>How and when to move</source>
        <translation>移行の方法と時期</translation>
    </message>
    <message>
        <source>The rules of thumb</source>
        <translation>経験則</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>There is no section, workload or option “%1”. Did you mean “%2”?</source>
        <translation>「%1」というセクション、ワークロード、選択肢はありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>There is no key “%1”. Did you mean “%2”?</source>
        <translation>キー「%1」はありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>%1 (machine translation)</source>
        <comment>a language</comment>
        <translation>%1（機械翻訳）</translation>
    </message>
    <message>
        <source>Sign after</source>
        <translation>契約までの期間</translation>
    </message>
    <message>
        <source>From signature until the work runs there.</source>
        <translation>契約締結から、移行先で処理が稼働するまでの期間です。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重複期間</translation>
    </message>
    <message>
        <source>The one-off cost of moving, paid at signature.</source>
        <translation>契約時に支払う、移行の一時費用です。</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>準備期間</translation>
    </message>
    <message>
        <source>Time to hire</source>
        <translation>採用期間</translation>
    </message>
    <message>
        <source>Time to sync weights</source>
        <translation>重みの同期時間</translation>
    </message>
    <message>
        <source>The share of training time that uploading weights takes, if a move leaves inference elsewhere.</source>
        <translation>推論を別の場所に残して移行する場合に、重みのアップロードが学習時間に占める割合です。</translation>
    </message>
    <message>
        <source>Weights sent</source>
        <translation>重みの送信量</translation>
    </message>
    <message>
        <source>What is uploaded to inference, if a move leaves it elsewhere. It is priced as egress.</source>
        <translation>推論を別の場所に残して移行する場合に、推論側へアップロードする量です。エグレスとして計上します。</translation>
    </message>
    <message>
        <source>Use a migration plan</source>
        <translation>移行計画を使用</translation>
    </message>
    <message>
        <source>The plan supplies the lead time, the overlap and the setup cost.</source>
        <translation>リードタイム、重複期間、導入費用を計画から算出します。</translation>
    </message>
    <message>
        <source>Auditing the work and designing its new home, before contingency.</source>
        <translation>処理の棚卸しと移行先の設計の期間です（予備期間を除く）。</translation>
    </message>
    <message>
        <source>Benchmarks, monitoring and the data transfer, before contingency.</source>
        <translation>ベンチマーク、監視、データ転送の期間です（予備期間を除く）。</translation>
    </message>
    <message>
        <source>Before contingency. It counts only if training moves.</source>
        <translation>予備期間を除いた値です。学習を移行する場合のみ計上します。</translation>
    </message>
    <message>
        <source>Before contingency. It counts only if inference moves.</source>
        <translation>予備期間を除いた値です。推論を移行する場合のみ計上します。</translation>
    </message>
    <message>
        <source>From signature until the GPUs are there, before contingency. Validation waits for it.</source>
        <translation>契約締結からGPUが揃うまでの期間です（予備期間を除く）。検証はその後に始まります。</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>予備期間</translation>
    </message>
    <message>
        <source>Added to each phase and to delivery.</source>
        <translation>各フェーズと納品期間に上乗せします。</translation>
    </message>
    <message>
        <source>How long today’s platform is kept, and paid for, after the cutover.</source>
        <translation>切り替え後も現行環境を維持し、支払いを続ける期間です。</translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation>移行データ量</translation>
    </message>
    <message>
        <source>What has to be copied to the new place.</source>
        <translation>移行先へコピーする必要があるデータです。</translation>
    </message>
    <message>
        <source>All stored</source>
        <translation>保存データすべて</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>回線速度</translation>
    </message>
    <message>
        <source>The line rate of the link that carries the data.</source>
        <translation>データを転送する回線の公称速度です。</translation>
    </message>
    <message>
        <source>Link efficiency</source>
        <translation>回線効率</translation>
    </message>
    <message>
        <source>The share of the line rate that is reached. Reported moves had 14% to 79%.</source>
        <translation>公称速度に対する実効速度の割合です。報告されている移行事例では14%〜79%でした。</translation>
    </message>
    <message>
        <source>The share that goes first, since no work can move without it.</source>
        <translation>これがないと処理を移行できないため、最初に転送するデータの割合です。</translation>
    </message>
    <message>
        <source>Transfer price</source>
        <translation>転送単価</translation>
    </message>
    <message>
        <source>What today’s provider charges for the data that leaves. Some waive it for a full exit.</source>
        <translation>持ち出すデータに現行プロバイダーが課す料金です。全面解約時には免除される場合もあります。</translation>
    </message>
    <message>
        <source>Link fees</source>
        <translation>回線費用</translation>
    </message>
    <message>
        <source>Ports and cross-connects, for the whole transfer.</source>
        <translation>転送期間全体のポートとクロスコネクトの費用です。</translation>
    </message>
    <message>
        <source>Engineers on the move</source>
        <translation>移行担当エンジニア</translation>
    </message>
    <message>
        <source>From signature to the cutover, beside those who run either platform.</source>
        <translation>契約締結から切り替えまで、新旧環境の運用担当とは別に必要な人数です。</translation>
    </message>
    <message>
        <source>Time to full stride</source>
        <translation>習熟期間</translation>
    </message>
    <message>
        <source>How long the team takes, after the cutover, to master the new monitoring and scheduling.</source>
        <translation>切り替え後、チームが新しい監視とスケジューリングに習熟するまでの期間です。</translation>
    </message>
    <message>
        <source>Extra effort until then</source>
        <translation>習熟までの追加工数</translation>
    </message>
    <message>
        <source>Engineers’ time that is lost until the team is in full stride.</source>
        <translation>チームが習熟するまでに失われるエンジニアの工数です。</translation>
    </message>
    <message>
        <source>GPUs for the benchmark</source>
        <translation>ベンチマーク用GPU</translation>
    </message>
    <message>
        <source>Rented there during validation, before the capacity itself is billed.</source>
        <translation>本番容量の課金が始まる前の検証中に、移行先で借りるGPUです。</translation>
    </message>
    <message>
        <source>Length of the benchmark</source>
        <translation>ベンチマーク期間</translation>
    </message>
    <message>
        <source>How long those GPUs are rented.</source>
        <translation>そのGPUを借りる期間です。</translation>
    </message>
    <message>
        <source>Monitoring, the scheduler, installation, and any other one-off cost of the move.</source>
        <translation>監視、スケジューラー、設置など、移行に伴うその他の一時費用です。</translation>
    </message>
    <message>
        <source>Delay from a misconfigured fabric</source>
        <translation>ファブリック設定ミスによる遅延</translation>
    </message>
    <message>
        <source>An overrun, on top of the contingency, during which both platforms are paid for.</source>
        <translation>予備期間に加えて生じる超過です。その間は新旧両方の環境に支払いが発生します。</translation>
    </message>
    <message>
        <source>The transfer is slow</source>
        <translation>転送が低速</translation>
    </message>
    <message>
        <source>An overrun: the link reaches only 14%, and the work waits for the days that this adds.</source>
        <translation>超過の一つです。回線効率が14%にとどまり、延びた日数だけ処理の移行が遅れます。</translation>
    </message>
    <message>
        <source>Delay from thermal throttling</source>
        <translation>サーマルスロットリングによる遅延</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The short name by which files and commands refer to it.</source>
        <translation>ファイルやコマンドで参照するための短い名前です。</translation>
    </message>
    <message>
        <source>The name shown on screen.</source>
        <translation>画面に表示する名前です。</translation>
    </message>
    <message>
        <source>Catalog row</source>
        <translation>カタログの行</translation>
    </message>
    <message>
        <source>The row that its price was copied from, against which it can be checked.</source>
        <translation>価格のコピー元の行です。この行と照合できます。</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <translation>インターコネクト</translation>
    </message>
    <message>
        <source>The fabric between nodes, such as InfiniBand or RoCE. Speed says how it performs.</source>
        <translation>InfiniBandやRoCEなど、ノード間のファブリックです。性能は「速度」で指定します。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Work done in a GPU-hour, on the same scale for all options.</source>
        <translation>1 GPU時間あたりの処理量です。すべての選択肢で同じ尺度を使います。</translation>
    </message>
    <message>
        <source>Compliance met</source>
        <translation>対応コンプライアンス</translation>
    </message>
    <message>
        <source>The most isolation that it offers.</source>
        <translation>提供できる最高の分離レベルです。</translation>
    </message>
    <message>
        <source>Where the GPUs are.</source>
        <translation>GPUの所在地です。</translation>
    </message>
    <message>
        <source>The round trip from the application to the GPUs.</source>
        <translation>アプリケーションからGPUまでの往復時間です。</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPUメモリ</translation>
    </message>
    <message>
        <source>Memory of each GPU.</source>
        <translation>GPU 1基あたりのメモリです。</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>十分</translation>
    </message>
    <message>
        <source>Largest job</source>
        <translation>最大ジョブ</translation>
    </message>
    <message>
        <source>The most GPUs that one job can use together.</source>
        <translation>1つのジョブが同時に使える最大のGPU数です。</translation>
    </message>
    <message>
        <source>Ruled out because</source>
        <translation>対象外の理由</translation>
    </message>
    <message>
        <source>Your own reason to exclude it. It stays visible, with its price.</source>
        <translation>独自の判断で除外する理由です。除外後も価格とともに表示されます。</translation>
    </message>
    <message>
        <source>Not ruled out</source>
        <translation>対象外にしない</translation>
    </message>
    <message>
        <source>Data copied for overflow</source>
        <translation>オーバーフロー用の複製データ</translation>
    </message>
    <message>
        <source>The price of one GPU for one hour.</source>
        <translation>GPU 1基の1時間あたりの価格です。</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>見積単位</translation>
    </message>
    <message>
        <source>The unit in which the vendor gave the price.</source>
        <translation>ベンダーが提示した価格の単位です。</translation>
    </message>
    <message>
        <source>GPUs in the quoted node</source>
        <translation>見積ノードのGPU数</translation>
    </message>
    <message>
        <source>For a price by the node.</source>
        <translation>ノード単位の価格の場合に使います。</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>値引き</translation>
    </message>
    <message>
        <source>They pay this provider’s monthly bills until they are used up or expire.</source>
        <translation>使い切るか失効するまで、このプロバイダーの毎月の請求に充当されます。</translation>
    </message>
    <message>
        <source>Credits expire after</source>
        <translation>クレジットの期限</translation>
    </message>
    <message>
        <source>Counted from now.</source>
        <translation>現在から数えます。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>確保率</translation>
    </message>
    <message>
        <source>The share of the work that finds capacity there. The rest runs on demand.</source>
        <translation>そこで容量を確保できる処理の割合です。残りはオンデマンドで実行します。</translation>
    </message>
    <message>
        <source>The length of the contract or, for owned hardware, its service life.</source>
        <translation>契約期間です。自社保有のハードウェアでは耐用期間です。</translation>
    </message>
    <message>
        <source>Review every</source>
        <translation>見直し間隔</translation>
    </message>
    <message>
        <source>How often capacity can be added. It must divide the term.</source>
        <translation>容量を追加できる間隔です。契約期間を割り切れる値にしてください。</translation>
    </message>
    <message>
        <source>At renewal</source>
        <translation>更新時</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>ノードあたりGPU数</translation>
    </message>
    <message>
        <source>Capacity comes in whole nodes.</source>
        <translation>容量はノード単位で調達します。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Overflow to</source>
        <translation>オーバーフロー先</translation>
    </message>
    <message>
        <source>No overflow</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>実行対象</translation>
    </message>
    <message>
        <source>The workloads that run here. The others run on the overflow option, or on demand.</source>
        <translation>ここで実行するワークロードです。それ以外はオーバーフロー先またはオンデマンドで実行します。</translation>
    </message>
    <message>
        <source>All workloads</source>
        <translation>全ワークロード</translation>
    </message>
    <message>
        <source>Prepaid</source>
        <translation>前払率</translation>
    </message>
    <message>
        <source>The share of the term’s rent that is paid when ordering.</source>
        <translation>契約期間の賃料のうち、発注時に支払う割合です。</translation>
    </message>
    <message>
        <source>Of the contract or service life, if this is in use today. What has been paid is sunk.</source>
        <translation>現在利用中の場合の、契約期間または耐用期間の残りです。支払い済みの額は埋没費用とします。</translation>
    </message>
    <message>
        <source>Up for renewal</source>
        <translation>更新時期</translation>
    </message>
    <message>
        <source>Node price</source>
        <translation>ノード価格</translation>
    </message>
    <message>
        <source>The purchase price of one server.</source>
        <translation>サーバー1台の購入価格です。</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>付帯設備</translation>
    </message>
    <message>
        <source>Fabric, racks and cabling, as a share of the node price.</source>
        <translation>ファブリック、ラック、配線の費用を、ノード価格に対する割合で表します。</translation>
    </message>
    <message>
        <source>Resale decline</source>
        <translation>売却価値の下落率</translation>
    </message>
    <message>
        <source>The share of its value that hardware loses in a year.</source>
        <translation>ハードウェアの価値が1年間に下がる割合です。</translation>
    </message>
    <message>
        <source>Parts and service, as a share of the node price.</source>
        <translation>部品と保守サービスの費用を、ノード価格に対する割合で表します。</translation>
    </message>
    <message>
        <source>Node power</source>
        <translation>ノード消費電力</translation>
    </message>
    <message>
        <source>What one node draws under full load.</source>
        <translation>全負荷時のノード1台の消費電力です。</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>アイドル時電力</translation>
    </message>
    <message>
        <source>What an idle node draws, as a share of full load.</source>
        <translation>アイドル時のノードの消費電力を、全負荷時に対する割合で表します。</translation>
    </message>
    <message>
        <source>Power usage effectiveness</source>
        <translation>電力使用効率（PUE）</translation>
    </message>
    <message>
        <source>The facility’s whole power draw ÷ that of the servers.</source>
        <translation>施設全体の消費電力 ÷ サーバーの消費電力です。</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>電気料金</translation>
    </message>
    <message>
        <source>The price of power.</source>
        <translation>電力の単価です。</translation>
    </message>
    <message>
        <source>Rent for space and cooling, by the power installed.</source>
        <translation>設備電力に応じた、スペースと冷却の賃料です。</translation>
    </message>
    <message>
        <source>Fabric, for each port</source>
        <translation>ファブリック：ポート単価</translation>
    </message>
    <message>
        <source>All in, with its share of the switches. It changes only the fabric estimate.</source>
        <translation>スイッチの按分を含む総額です。ファブリックの概算にのみ影響します。</translation>
    </message>
    <message>
        <source>Fabric, for each cable</source>
        <translation>ファブリック：ケーブル単価</translation>
    </message>
    <message>
        <source>It changes only the fabric estimate.</source>
        <translation>ファブリックの概算にのみ影響します。</translation>
    </message>
    <message>
        <source>Ports on a switch</source>
        <translation>スイッチのポート数</translation>
    </message>
    <message>
        <source>Storage price</source>
        <translation>ストレージ単価</translation>
    </message>
    <message>
        <source>The price of keeping data next to the GPUs.</source>
        <translation>GPUの近くにデータを保存する料金です。</translation>
    </message>
    <message>
        <source>Storage throughput</source>
        <translation>ストレージスループット</translation>
    </message>
    <message>
        <source>With a checkpoint’s size, it gives the write time on this option.</source>
        <translation>チェックポイントのサイズと合わせて、この選択肢での書き込み時間を算出します。</translation>
    </message>
    <message>
        <source>Egress price</source>
        <translation>エグレス単価</translation>
    </message>
    <message>
        <source>The price of data that leaves the provider’s network.</source>
        <translation>プロバイダーのネットワークから出るデータの料金です。</translation>
    </message>
    <message>
        <source>Egress tiers</source>
        <translation>エグレス段階料金</translation>
    </message>
    <message>
        <source>Lower prices from so many TB in a month on, such as 10: 0.085; 50: 0.07.</source>
        <translation>月間の転送量（TB）が一定以上の部分に適用する低い単価です。例：10: 0.085; 50: 0.07</translation>
    </message>
    <message>
        <source>One price</source>
        <translation>一律単価</translation>
    </message>
    <message>
        <source>Links and ports that are billed whatever the traffic.</source>
        <translation>通信量にかかわらず課金される回線とポートです。</translation>
    </message>
    <message>
        <source>Login nodes, scheduler, orchestration and monitoring.</source>
        <translation>ログインノード、スケジューラー、オーケストレーション、監視です。</translation>
    </message>
    <message>
        <source>The provider’s support fee, as a share of its bill.</source>
        <translation>プロバイダーのサポート料金を、請求額に対する割合で表します。</translation>
    </message>
    <message>
        <source>Support tiers</source>
        <translation>サポート段階料率</translation>
    </message>
    <message>
        <source>Lower rates from a monthly bill of so much on, such as 150k: 7%; 500k: 5%.</source>
        <translation>月間の請求額が一定以上の部分に適用する低い料率です。例：150k: 7%; 500k: 5%</translation>
    </message>
    <message>
        <source>One rate</source>
        <translation>一律料率</translation>
    </message>
    <message>
        <source>Least support fee</source>
        <translation>最低サポート料金</translation>
    </message>
    <message>
        <source>What support costs at least, in any month with a bill.</source>
        <translation>請求のある月に最低限かかるサポート料金です。</translation>
    </message>
    <message>
        <source>Space and racks that are billed as a fixed sum.</source>
        <translation>定額で課金されるスペースとラックです。</translation>
    </message>
    <message>
        <source>Compliance cost</source>
        <translation>コンプライアンス費用</translation>
    </message>
    <message>
        <source>Audits and controls. Charged only if the work it serves requires compliance.</source>
        <translation>監査と統制の費用です。対象の処理にコンプライアンス要件がある場合のみ計上します。</translation>
    </message>
    <message>
        <source>Smallest team</source>
        <translation>最小人員</translation>
    </message>
    <message>
        <source>The engineers that it takes to run at any size.</source>
        <translation>規模にかかわらず運用に必要なエンジニアの人数です。</translation>
    </message>
    <message>
        <source>GPUs for each engineer</source>
        <translation>1人あたりGPU数</translation>
    </message>
    <message>
        <source>How many GPUs one engineer can run.</source>
        <translation>エンジニア1人が運用できるGPUの数です。</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>規模に連動しない</translation>
    </message>
    <message>
        <source>Engineers’ time spent on the provider’s faults.</source>
        <translation>プロバイダー側の不具合への対応に費やすエンジニアの工数です。</translation>
    </message>
    <message>
        <source>%1 changes nothing, since the option’s migration plan supplies it.</source>
        <translation>%1は、この選択肢の移行計画から算出されるため、効果がありません。</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option’s migration_plan is true.</source>
        <translation>%1は、この選択肢の migration_plan を true にするまで効果がありません。</translation>
    </message>
    <message>
        <source>%1 does not apply to an option of kind %2, and changes nothing.</source>
        <translation>%1は種類が%2の選択肢には適用されないため、効果がありません。</translation>
    </message>
    <message>
        <source>With another utilization or burstiness, %1 follows the formula, and no longer its measured curve.</source>
        <translation>稼働率またはバースト性を変えると、%1は実測曲線ではなく計算式に従います。</translation>
    </message>
    <message numerus="yes">
        <source>A scenario holds at most %n what-if(s). Remove one first.</source>
        <translation>
            <numerusform>シナリオに保存できるケースは最大%n件です。先にいずれかを削除してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>HIPAA</source>
        <translation>HIPAA</translation>
    </message>
    <message>
        <source>GDPR</source>
        <translation>GDPR</translation>
    </message>
    <message>
        <source>SOC 2</source>
        <translation>SOC 2</translation>
    </message>
    <message>
        <source>ISO 27001</source>
        <translation>ISO 27001</translation>
    </message>
    <message>
        <source>FCA</source>
        <translation>FCA</translation>
    </message>
    <message>
        <source>EU AI Act</source>
        <translation>EU AI法</translation>
    </message>
    <message>
        <source>Physical audit or isolation clause</source>
        <translation>実地監査条項または分離条項</translation>
    </message>
    <message>
        <source>Defence work</source>
        <translation>防衛関連業務</translation>
    </message>
    <message>
        <source>A signed BAA or DPA, and a pinned region</source>
        <translation>BAAまたはDPAの締結と、リージョンの固定</translation>
    </message>
    <message>
        <source>Hardware that nobody else shares</source>
        <translation>他者と共有しないハードウェア</translation>
    </message>
    <message>
        <source>Hardware in your own building</source>
        <translation>自社の建物内にあるハードウェア</translation>
    </message>
    <message>
        <source>Any provider will do</source>
        <translation>どのプロバイダーでも可</translation>
    </message>
    <message>
        <source>Time between failures</source>
        <translation>平均故障間隔</translation>
    </message>
    <message>
        <source>The GPU-hours that pass, on average, between two failures.</source>
        <translation>障害から次の障害までの平均GPU時間です。</translation>
    </message>
    <message>
        <source>Never fails</source>
        <translation>障害なし</translation>
    </message>
    <message>
        <source>How often the provider takes a job’s GPUs back.</source>
        <translation>プロバイダーがジョブのGPUを回収する頻度です。</translation>
    </message>
    <message>
        <source>Failure response</source>
        <translation>障害対応方式</translation>
    </message>
    <message>
        <source>When a GPU fails, training waits for the repair, restarts at once, or carries on.</source>
        <translation>GPUの障害時に、学習が修理を待つか、すぐに再起動するか、そのまま続行するかを指定します。</translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation>検知時間</translation>
    </message>
    <message>
        <source>From a failure until it is noticed.</source>
        <translation>障害の発生から検知までの時間です。</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>起動時間</translation>
    </message>
    <message>
        <source>How long a job takes to start, or to start again.</source>
        <translation>ジョブの起動または再起動にかかる時間です。</translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation>修理時間</translation>
    </message>
    <message>
        <source>How long it takes to replace a failed node.</source>
        <translation>故障したノードの交換にかかる時間です。</translation>
    </message>
    <message>
        <source>Time to fail over</source>
        <translation>フェイルオーバー時間</translation>
    </message>
    <message>
        <source>How long fault-tolerant work pauses at a failure.</source>
        <translation>耐障害型の処理が障害時に一時停止する時間です。</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>障害影響範囲</translation>
    </message>
    <message>
        <source>The GPUs that one failure takes out.</source>
        <translation>1回の障害で停止するGPUの数です。</translation>
    </message>
    <message>
        <source>Fault-tolerance overhead</source>
        <translation>耐障害オーバーヘッド</translation>
    </message>
    <message>
        <source>How much slower fault-tolerant training runs.</source>
        <translation>耐障害型の学習がどれだけ遅くなるかを示します。</translation>
    </message>
    <message>
        <source>GPUs that await a repair</source>
        <translation>修理待ちのGPU数</translation>
    </message>
    <message>
        <source>Under fault-tolerant training: a replica group, or 0 if spares step in.</source>
        <translation>耐障害型の学習では、レプリカグループ1つ分です。スペアが代替する場合は0です。</translation>
    </message>
    <message>
        <source>The blast radius</source>
        <translation>障害影響範囲と同じ</translation>
    </message>
    <message>
        <source>Fault-tolerance memory</source>
        <translation>耐障害用メモリ</translation>
    </message>
    <message>
        <source>The share of each GPU’s memory that fault-tolerant training takes for itself.</source>
        <translation>各GPUのメモリのうち、耐障害型の学習の仕組み自体が使う割合です。</translation>
    </message>
    <message>
        <source>Paid under fault-tolerant training, on every GPU-hour that is paid for there.</source>
        <translation>耐障害型の学習で、そこで課金されるすべてのGPU時間に対して支払います。</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>スペア</translation>
    </message>
    <message>
        <source>Idle GPUs kept ready, as a share of the working ones.</source>
        <translation>待機させておくGPUを、稼働中のGPUに対する割合で表します。</translation>
    </message>
    <message>
        <source>today is “%1”, but must be the id of an option: %2.</source>
        <translation>today が「%1」になっていますが、選択肢のID（%2）のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>options must hold at least one option of kind on_demand, to price work that has no other place.</source>
        <translation>ほかに実行先のない処理の価格を算定するため、options には種類が on_demand の選択肢が1つ以上必要です。</translation>
    </message>
    <message>
        <source>Monthly GPU spend</source>
        <translation>月間GPU利用額</translation>
    </message>
    <message>
        <source>Spend cannot be set while the price paid is 0, since no number of GPUs would add up to it.</source>
        <translation>支払単価が0の間は、GPUを何基にしてもその額にならないため、利用額を設定できません。</translation>
    </message>
    <message>
        <source>Spend cannot be held at a price of 0. Switch the padlock to hold the peak first.</source>
        <translation>単価が0では利用額を固定できません。先に鍵アイコンをピーク固定に切り替えてください。</translation>
    </message>
    <message>
        <source>Low utilization</source>
        <translation>低稼働率</translation>
    </message>
    <message>
        <source>Utilization under this leans to the cloud.</source>
        <translation>稼働率がこれ未満ならクラウド寄りです。</translation>
    </message>
    <message>
        <source>High utilization</source>
        <translation>高稼働率</translation>
    </message>
    <message>
        <source>Utilization over this leans to bare metal.</source>
        <translation>稼働率がこれを超えるとベアメタル寄りです。</translation>
    </message>
    <message>
        <source>Very short run</source>
        <translation>ごく短い実行</translation>
    </message>
    <message>
        <source>Runs under this lean strongly to the cloud.</source>
        <translation>実行時間がこれ未満なら強くクラウド寄りです。</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>短い実行</translation>
    </message>
    <message>
        <source>Runs under this lean to the cloud.</source>
        <translation>実行時間がこれ未満ならクラウド寄りです。</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>長い実行</translation>
    </message>
    <message>
        <source>Runs over this lean to bare metal.</source>
        <translation>実行時間がこれを超えるとベアメタル寄りです。</translation>
    </message>
    <message>
        <source>Large monthly spend</source>
        <translation>高額な月間利用額</translation>
    </message>
    <message>
        <source>GPU spend over this leans to bare metal, and up to it to the cloud.</source>
        <translation>GPU利用額がこれを超えるとベアメタル寄り、これ以下ならクラウド寄りです。</translation>
    </message>
    <message>
        <source>Tight latency</source>
        <translation>厳しいレイテンシ</translation>
    </message>
    <message>
        <source>A latency limit of this or less decides for bare metal.</source>
        <translation>レイテンシ上限がこれ以下ならベアメタルに決まります。</translation>
    </message>
    <message>
        <source>Bursty inference</source>
        <translation>バースト型の推論</translation>
    </message>
    <message>
        <source>Inference with burstiness over this leans to the cloud.</source>
        <translation>バースト性がこれを超える推論はクラウド寄りです。</translation>
    </message>
    <message>
        <source>Steady training</source>
        <translation>安定した学習</translation>
    </message>
    <message>
        <source>Training with burstiness of this or less leans to bare metal.</source>
        <translation>バースト性がこれ以下の学習はベアメタル寄りです。</translation>
    </message>
    <message>
        <source>Small fleet</source>
        <translation>小規模</translation>
    </message>
    <message>
        <source>A peak under this leans to the cloud.</source>
        <translation>ピークがこれ未満ならクラウド寄りです。</translation>
    </message>
    <message>
        <source>Large fleet</source>
        <translation>大規模</translation>
    </message>
    <message>
        <source>A peak of this or more leans to bare metal.</source>
        <translation>ピークがこれ以上ならベアメタル寄りです。</translation>
    </message>
    <message>
        <source>Short horizon</source>
        <translation>短い評価期間</translation>
    </message>
    <message>
        <source>A horizon under this leans to the cloud.</source>
        <translation>評価期間がこれ未満ならクラウド寄りです。</translation>
    </message>
    <message>
        <source>Fleet to own</source>
        <translation>保有に適した規模</translation>
    </message>
    <message>
        <source>Owning is favoured only with a peak over this.</source>
        <translation>ピークがこれを超える場合にのみ、保有を有利とします。</translation>
    </message>
    <message>
        <source>Utilization to own</source>
        <translation>保有に適した稼働率</translation>
    </message>
    <message>
        <source>Owning is favoured only with utilization over this.</source>
        <translation>稼働率がこれを超える場合にのみ、保有を有利とします。</translation>
    </message>
    <message>
        <source>k thousand</source>
        <comment>typed after a number</comment>
        <translation>千</translation>
    </message>
    <message>
        <source>m mn million</source>
        <comment>typed after a number</comment>
        <translation>百万</translation>
    </message>
    <message>
        <source>b bn billion</source>
        <comment>typed after a number</comment>
        <translation>十億</translation>
    </message>
    <message>
        <source>min mins minute minutes</source>
        <comment>typed after a number</comment>
        <translation>分 分間</translation>
    </message>
    <message>
        <source>h hr hrs hour hours</source>
        <comment>typed after a number</comment>
        <translation>時間</translation>
    </message>
    <message>
        <source>d day days</source>
        <comment>typed after a number</comment>
        <translation>日 日間</translation>
    </message>
    <message>
        <source>w wk week weeks</source>
        <comment>typed after a number</comment>
        <translation>週 週間</translation>
    </message>
    <message>
        <source>m mo month months</source>
        <comment>typed after a number</comment>
        <translation>か月 ヶ月 ヵ月 カ月 ケ月 箇月 月 か月間 ヶ月間 ヵ月間 カ月間</translation>
    </message>
    <message>
        <source>percent</source>
        <comment>typed after a number</comment>
        <translation>パーセント</translation>
    </message>
    <message>
        <source>s sec second seconds</source>
        <comment>typed after a number</comment>
        <translation>秒 秒間</translation>
    </message>
    <message>
        <source>y yr yrs year years</source>
        <comment>typed after a number</comment>
        <translation>年 年間</translation>
    </message>
    <message>
        <source>“%1” cannot be read here. Type a number such as %2.</source>
        <translation>「%1」はここでは読み取れません。%2のような数値を入力してください。</translation>
    </message>
    <message>
        <source>Type %1 or more.</source>
        <translation>%1以上の値を入力してください。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>%1〜%2の整数を入力してください。</translation>
    </message>
    <message>
        <source>Type a value from %1 to %2.</source>
        <translation>%1〜%2の値を入力してください。</translation>
    </message>
    <message>
        <source>Type one of: %1.</source>
        <translation>次のいずれかを入力してください：%1</translation>
    </message>
    <message>
        <source>Write each tier as its start and its rate with a colon between, and put semicolons between tiers.</source>
        <translation>各段階は開始値と料率をコロン（:）で区切り、段階どうしはセミコロン（;）で区切ってください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a key or a file, and what is wrong with it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1倍</translation>
    </message>
    <message>
        <source>%1 / year</source>
        <translation>%1/年</translation>
    </message>
    <message>
        <source>%1 / month</source>
        <translation>%1/月</translation>
    </message>
    <message>
        <source>%1 / GPU-h</source>
        <translation>%1/GPU時間</translation>
    </message>
    <message>
        <source>%1 / GB</source>
        <translation>%1/GB</translation>
    </message>
    <message>
        <source>%1 / TB-month</source>
        <translation>%1/TB・月</translation>
    </message>
    <message>
        <source>%1 / kWh</source>
        <translation>%1/kWh</translation>
    </message>
    <message>
        <source>%1 / kW-month</source>
        <translation>%1/kW・月</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPU-hour</source>
        <translation>%1 GPU時間</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU時間</translation>
    </message>
    <message>
        <source>%1 engineer</source>
        <translation>%1人</translation>
    </message>
    <message>
        <source>%1 engineers</source>
        <translation>%1人</translation>
    </message>
    <message>
        <source>%1 month</source>
        <translation>%1か月</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1か月</translation>
    </message>
    <message>
        <source>%1 week</source>
        <translation>%1週間</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1週間</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 Gbps</source>
        <translation>%1 Gbps</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 / day</source>
        <translation>%1/日</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 TB / month</source>
        <translation>%1 TB/月</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1トークン/秒</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>%1〜%2の整数を指定してください。</translation>
    </message>
    <message>
        <source>It must be a number from %1 to %2.</source>
        <translation>%1〜%2の数値を指定してください。</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>true または false を指定してください。</translation>
    </message>
    <message>
        <source>It must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>[&quot;a&quot;, &quot;b&quot;] のような文字列のリストを指定してください。</translation>
    </message>
    <message>
        <source>It must be a list of at most %1 tiers, each with a rising “from” above 0 and a “rate” from %2 to %3.</source>
        <translation>最大%1段階のリストを指定してください。各段階には、0より大きく昇順の「from」と、%2〜%3の「rate」が必要です。</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>次のいずれかを指定してください：%1。</translation>
    </message>
    <message>
        <source>It must be a text in double quotes.</source>
        <translation>二重引用符で囲んだ文字列を指定してください。</translation>
    </message>
    <message>
        <source>The id “%1” holds a dot, which an id must not.</source>
        <translation>ID「%1」にドットが含まれています。IDにドットは使えません。</translation>
    </message>
    <message>
        <source>The id “%1” is reserved. An id must not be finance, requirements or team.</source>
        <translation>ID「%1」は予約されています。finance、requirements、team はIDに使えません。</translation>
    </message>
    <message>
        <source>The id “%1” is used twice. Each workload and option needs its own.</source>
        <translation>ID「%1」が重複しています。ワークロードと選択肢には、それぞれ固有のIDが必要です。</translation>
    </message>
    <message>
        <source>%1.serves is empty. Leave it out, or list one or more of: %2.</source>
        <translation>%1.serves が空です。省略するか、次から1つ以上を指定してください：%2。</translation>
    </message>
    <message>
        <source>%1.serves lists “%2”, but may list only ids of workloads: %3.</source>
        <translation>%1.serves に「%2」がありますが、指定できるのはワークロードのID（%3）だけです。</translation>
    </message>
    <message>
        <source>%1.serves lists “%2” twice. List each workload once.</source>
        <translation>%1.serves で「%2」が重複しています。各ワークロードは1回だけ指定してください。</translation>
    </message>
    <message>
        <source>%1.review_months is %2, but must divide term_months, which is %3.</source>
        <translation>%1.review_months が%2になっていますが、term_months（%3）を割り切れる値にしてください。</translation>
    </message>
    <message>
        <source>%1.capacity_gpus is %2, but must be whole nodes: a multiple of gpus_per_node (%3), such as %4.</source>
        <translation>%1.capacity_gpus が%2になっていますが、ノード単位、つまり gpus_per_node（%3）の倍数にしてください（例：%4）。</translation>
    </message>
    <message>
        <source>%1.months_left is %2, but must not be above term_months, which is %3.</source>
        <translation>%1.months_left が%2になっていますが、term_months（%3）以下にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be above %3, which is %4.</source>
        <translation>%1が%2になっていますが、%3（%4）以下にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <extracomment>%3 is a sentence that says what is allowed.</extracomment>
        <translation>%1に%2は指定できません。%3</translation>
    </message>
    <message>
        <source>%1 is required, but missing. %2</source>
        <extracomment>%2 is a sentence that says what is allowed.</extracomment>
        <translation>必須の%1がありません。%2</translation>
    </message>
    <message>
        <source>workloads must list from 1 to %1 workloads, but lists %2.</source>
        <translation>workloads には1〜%1件のワークロードが必要ですが、%2件あります。</translation>
    </message>
    <message>
        <source>options must list from 1 to %1 options, but lists %2.</source>
        <translation>options には1〜%1件の選択肢が必要ですが、%2件あります。</translation>
    </message>
    <message>
        <source>The peak in month 1 (average_gpus ÷ utilization, over all workloads) is %1 GPUs. The limit is %2.</source>
        <translation>1か月目のピーク（全ワークロードの average_gpus ÷ utilization の合計）が%1 GPUです。上限は%2です。</translation>
    </message>
    <message>
        <source>There can be at most %1 entries in “%2”, not %3.</source>
        <translation>「%2」の項目は最大%1件ですが、%3件あります。</translation>
    </message>
    <message>
        <source>%1 can have at most %2 characters, not %3.</source>
        <translation>%1は最大%2文字ですが、%3文字あります。</translation>
    </message>
    <message>
        <source>Each entry in “%1” needs a name.</source>
        <translation>「%1」の各項目には名前が必要です。</translation>
    </message>
    <message>
        <source>Two entries in “%1” are named “%2”. Each needs its own name.</source>
        <translation>「%1」に「%2」という名前の項目が2つあります。それぞれ別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 stands twice. Keep the one that is right.</source>
        <translation>%1が重複しています。正しい方だけを残してください。</translation>
    </message>
    <message>
        <source>%1: demand_factor must be from 0.001 to 1000, and after_month from 0 to 120.</source>
        <translation>%1：demand_factor は0.001〜1000、after_month は0〜120にしてください。</translation>
    </message>
    <message>
        <source>The range of %1 runs from %2 to %3, but low must not be above high, and neither beyond 1e12.</source>
        <translation>%1の範囲が%2〜%3になっていますが、low は high 以下とし、どちらも1e12を超えないようにしてください。</translation>
    </message>
    <message>
        <source>The range of %1 is long-tailed (lognormal), so its low must be above 0.</source>
        <translation>%1の範囲はロングテール（lognormal）のため、low は0より大きくしてください。</translation>
    </message>
    <message>
        <source>report.logo must be a PNG picture of at most 1 MB, in Base64.</source>
        <translation>report.logo には、1 MB以下のPNG画像をBase64で指定してください。</translation>
    </message>
    <message>
        <source>%1 is %2, which is outside its range of %3 to %4.</source>
        <translation>%1は%2で、範囲（%3〜%4）から外れています。</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>処理の種類</translation>
    </message>
    <message>
        <source>Training loses work when a GPU fails. Inference only loses a replica for a while.</source>
        <translation>学習はGPUの障害で処理結果を失います。推論はレプリカを一時的に失うだけです。</translation>
    </message>
    <message>
        <source>GPUs allocated today, averaged over time: what a bill counts, not how busy they were.</source>
        <translation>現在割り当てられているGPU数の時間平均です。実際の負荷ではなく、請求対象の数です。</translation>
    </message>
    <message>
        <source>Average demand ÷ peak demand.</source>
        <translation>平均需要 ÷ ピーク需要です。</translation>
    </message>
    <message>
        <source>Demand pattern</source>
        <translation>需要パターン</translation>
    </message>
    <message>
        <source>How much of the time demand spends far from its average. At 100% it is all or nothing.</source>
        <translation>需要が平均から大きく離れている時間の多さです。100%ではピークかゼロのどちらかになります。</translation>
    </message>
    <message>
        <source>Demand growth</source>
        <translation>需要の成長率</translation>
    </message>
    <message>
        <source>How GPUs, storage and egress grow. Negative if they shrink.</source>
        <translation>GPU、ストレージ、エグレスの伸び率です。縮小する場合は負の値にします。</translation>
    </message>
    <message>
        <source>How long one training run takes when nothing fails.</source>
        <translation>障害がない場合に、1回の学習にかかる時間です。</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>ジョブ規模</translation>
    </message>
    <message>
        <source>GPUs that one job, or one replica, needs at once.</source>
        <translation>1つのジョブまたはレプリカが同時に必要とするGPU数です。</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>チェックポイント間隔</translation>
    </message>
    <message>
        <source>A failure loses the work since the last checkpoint. 0 means no checkpoints.</source>
        <translation>障害が起きると、直前のチェックポイント以降の処理が失われます。0はチェックポイントなしです。</translation>
    </message>
    <message>
        <source>Checkpoint write time</source>
        <translation>チェックポイント書込時間</translation>
    </message>
    <message>
        <source>How long training pauses for each checkpoint.</source>
        <translation>チェックポイントごとに学習が一時停止する時間です。</translation>
    </message>
    <message>
        <source>Best checkpoint interval</source>
        <translation>最適チェックポイント間隔</translation>
    </message>
    <message>
        <source>Use the interval that loses least time on each option, by Daly’s formula.</source>
        <translation>Dalyの式により、各選択肢で損失時間が最小になる間隔を使います。</translation>
    </message>
    <message>
        <source>Work that may wait</source>
        <translation>待機できる処理</translation>
    </message>
    <message>
        <source>The share of work that may queue for a free GPU, so that you need not buy for the very peak.</source>
        <translation>GPUの空きを待てる処理の割合です。その分、最大のピークに合わせて調達する必要がなくなります。</translation>
    </message>
    <message>
        <source>Data kept next to the GPUs.</source>
        <translation>GPUの近くに保存するデータです。</translation>
    </message>
    <message>
        <source>Data that leaves the provider’s network.</source>
        <translation>プロバイダーのネットワークから出るデータです。</translation>
    </message>
    <message>
        <source>May be interrupted</source>
        <translation>中断可能</translation>
    </message>
    <message>
        <source>If it may not, options that run it on spot capacity are excluded.</source>
        <translation>中断できない場合、これをスポット容量で実行する選択肢は除外されます。</translation>
    </message>
    <message>
        <source>Latency limit</source>
        <translation>レイテンシ上限</translation>
    </message>
    <message>
        <source>The slowest round trip from the application to the GPUs that will do.</source>
        <translation>アプリケーションからGPUまでの往復時間として許容できる最大値です。</translation>
    </message>
    <message>
        <source>GPU memory needed</source>
        <translation>必要GPUメモリ</translation>
    </message>
    <message>
        <source>The least memory that each GPU must have.</source>
        <translation>各GPUに最低限必要なメモリです。</translation>
    </message>
    <message>
        <source>Compliance of this work</source>
        <translation>この処理のコンプライアンス</translation>
    </message>
    <message>
        <source>The isolation that this workload needs, if that is more than the rest do.</source>
        <translation>このワークロードにほかより高い分離レベルが必要な場合に指定します。</translation>
    </message>
    <message>
        <source>Can be forecast</source>
        <translation>予測可能</translation>
    </message>
    <message>
        <source>Demand is known at least four weeks ahead.</source>
        <translation>需要が4週間以上前にわかります。</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>チェックポイントサイズ</translation>
    </message>
    <message>
        <source>The size of one checkpoint, for its egress and its write time.</source>
        <translation>チェックポイント1つのサイズです。エグレスと書き込み時間の算出に使います。</translation>
    </message>
    <message>
        <source>The share of checkpoints that are copied out of the provider’s network.</source>
        <translation>プロバイダーのネットワーク外へコピーするチェックポイントの割合です。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Reliability tier</source>
        <translation>信頼性ティア</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません：%2。</translation>
    </message>
    <message>
        <source>This price is in %1, and the scenario in %2. Only US dollars can be converted.</source>
        <translation>この価格は%1建てで、シナリオは%2建てです。換算できるのは米ドルだけです。</translation>
    </message>
    <message>
        <source>The catalog is in US dollars, and the scenario in %1. Set the exchange rate under General first.</source>
        <translation>カタログは米ドル建てで、シナリオは%1建てです。先に「全般」で為替レートを設定してください。</translation>
    </message>
    <message>
        <source>The yardstick for the others</source>
        <translation>ほかの選択肢の基準</translation>
    </message>
    <message>
        <source>Taken to be as fast as today’s GPUs</source>
        <translation>現行のGPUと同じ速度と仮定</translation>
    </message>
    <message>
        <source>Bare metal, at the low end of the guides’ 5–15%</source>
        <translation>ベアメタル（ガイドが示す5〜15%の下限）</translation>
    </message>
    <message>
        <source>In your own facility</source>
        <translation>自社施設内</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1、%nか月</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>%1 The built-in prices are used.</source>
        <translation>%1組み込みの価格を使用します。</translation>
    </message>
    <message>
        <source>The database is from a newer Rackoner, and is left as it is.</source>
        <translation>データベースは新しいバージョンのRackonerのものです。変更せずそのままにします。</translation>
    </message>
    <message>
        <source>This database is not Rackoner’s, and is left as it is. Move it away to start a new one.</source>
        <translation>このデータベースはRackonerのものではないため、そのままにします。新しく作成するには、別の場所へ移動してください。</translation>
    </message>
    <message>
        <source>The database is locked by another program. Try again in a moment.</source>
        <translation>データベースは別のプログラムによってロックされています。しばらくしてからやり直してください。</translation>
    </message>
    <message>
        <source>The database is read-only.</source>
        <translation>データベースは読み取り専用です。</translation>
    </message>
    <message>
        <source>The database is damaged, and is left as it is. Move it away to start a new one.</source>
        <translation>データベースが破損しているため、そのままにします。新しく作成するには、別の場所へ移動してください。</translation>
    </message>
    <message>
        <source>The database cannot grow, since the disk is full.</source>
        <translation>ディスクに空きがないため、データベースを拡張できません。</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>データベースを使用できません：%1。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み取れません：%1。</translation>
    </message>
    <message>
        <source>Nothing was saved, since the file cannot be written: %1.</source>
        <translation>ファイルに書き込めないため、保存されませんでした：%1。</translation>
    </message>
    <message>
        <source>“%1” is no instance type. Write it like p5.48xlarge=8xH100, or with =0 if it has no GPUs.</source>
        <translation>「%1」はインスタンスタイプではありません。p5.48xlarge=8xH100 のように指定してください。GPUがない場合は =0 とします。</translation>
    </message>
    <message>
        <source>The key “%1” stands twice in one object. Keep the one that is right.</source>
        <translation>1つのオブジェクト内でキー「%1」が重複しています。正しい方だけを残してください。</translation>
    </message>
    <message>
        <source>The JSON ends too early, at line %1, column %2. The file may have been cut off.</source>
        <translation>JSONが%1行%2列で途切れています。ファイルの末尾が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2, near: %3</source>
        <translation>JSONの%1行%2列に誤りがあります。該当箇所：%3</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSONの入れ子が%1階層を超えています。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.</source>
        <translation>UTF-8のテキストでも、BOM付きUTF-16のテキストでもありません。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>This revision is missing or damaged.</source>
        <translation>このリビジョンは見つからないか、破損しています。</translation>
    </message>
    <message>
        <source>A part of Rackoner is missing, so please install it again: %1</source>
        <translation>Rackonerの一部が見つかりません。再インストールしてください：%1</translation>
    </message>
    <message>
        <source>The PDF is larger than the limit of 50 MB.</source>
        <translation>PDFが上限の50 MBを超えています。</translation>
    </message>
    <message>
        <source>The PDF is damaged, or protected by a password.</source>
        <translation>PDFが破損しているか、パスワードで保護されています。</translation>
    </message>
    <message>
        <source>Nothing was saved, since the file would be larger than the limit of 10 MB.</source>
        <translation>ファイルが上限の10 MBを超えるため、保存されませんでした。</translation>
    </message>
    <message>
        <source>This is not a scenario file: its key format must be &quot;%1&quot;.</source>
        <translation>シナリオファイルではありません。キー format は &quot;%1&quot; である必要があります。</translation>
    </message>
    <message>
        <source>Its version is %1, but this Rackoner reads versions up to %2. Open it with a newer one.</source>
        <translation>ファイルのバージョンは%1ですが、このRackonerが読み込めるのは%2までです。新しいRackonerで開いてください。</translation>
    </message>
    <message>
        <source>The key version must be a whole number from 1 to %1, without quotes.</source>
        <translation>キー version には、1〜%1の整数を引用符なしで指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) changed nothing.</source>
        <translation>
            <numerusform>ほかに%n個のキーも効果がありませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is required, and must be a list in square brackets.</source>
        <translation>%1は必須です。角かっこで囲んだリストを指定してください。</translation>
    </message>
    <message>
        <source>%1 must be an object in curly brackets.</source>
        <translation>%1には、波かっこで囲んだオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>A “sources” key is not shown, since it does not give each key an origin, and at most a source and a date.</source>
        <translation>「sources」キーの1つは、各キーに origin（および任意で source と date のみ）を指定する形式になっていないため、表示されません。</translation>
    </message>
    <message>
        <source>%1 is not a known key, and changes nothing. Did you mean %2?</source>
        <translation>%1は不明なキーのため、効果がありません。%2ではありませんか？</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 10 MB.</source>
        <translation>ファイルが上限の10 MBを超えています。</translation>
    </message>
    <message>
        <source>Prices have moved both ways</source>
        <translation>価格は上昇も下落もしてきました</translation>
    </message>
    <message>
        <source>30% off the on-demand price</source>
        <translation>オンデマンド価格の30%引き</translation>
    </message>
    <message>
        <source>Our GPU plan</source>
        <translation>当社のGPU計画</translation>
    </message>
    <message>
        <source>Early experiments</source>
        <translation>初期の実験段階</translation>
    </message>
    <message>
        <source>A startup passing $50,000 a month</source>
        <translation>月額5万ドルを超えるスタートアップ</translation>
    </message>
    <message>
        <source>Bursty consumer inference</source>
        <translation>バースト型の消費者向け推論</translation>
    </message>
    <message>
        <source>Low-latency fraud detection</source>
        <translation>低レイテンシの不正検知</translation>
    </message>
    <message>
        <source>Regulated healthcare</source>
        <translation>規制対象の医療分野</translation>
    </message>
    <message>
        <source>A single tenant is required, and only one engineer can be hired. Managed bare metal is all that is left, and the verdict says what the requirement costs. HIPAA itself permits the cloud under a contract: move the compliance slider to see the difference.</source>
        <translation>専有テナントが必須で、採用できるエンジニアは1人だけです。残るのはマネージドベアメタルだけで、判定にはこの要件によるコスト増が示されます。HIPAA自体は、契約があればクラウドの利用を認めています。コンプライアンスのスライダーを動かして違いを確認してください。</translation>
    </message>
    <message>
        <source>EU residency</source>
        <translation>EU域内のデータ所在</translation>
    </message>
    <message>
        <source>Defence, on own premises</source>
        <translation>防衛分野、自社施設</translation>
    </message>
    <message>
        <source>64 GPUs, owned against managed, with a refresh</source>
        <translation>64 GPU：保有とマネージドの比較（更改あり）</translation>
    </message>
    <message>
        <source>512 GPUs at 85%, with a team and a facility</source>
        <translation>512 GPU、稼働率85%、チームと施設あり</translation>
    </message>
    <message>
        <source>128 H100s leaving a hyperscaler</source>
        <translation>H100 128基をハイパースケーラーから移行</translation>
    </message>
    <message>
        <source>Training on metal, inference in the cloud</source>
        <translation>学習はベアメタル、推論はクラウド</translation>
    </message>
    <message>
        <source>Pretraining across provider tiers</source>
        <translation>事前学習：プロバイダーのティア別比較</translation>
    </message>
    <message>
        <source>Multimodal RL across provider tiers</source>
        <translation>マルチモーダルRL：プロバイダーのティア別比較</translation>
    </message>
    <message>
        <source>Inference endpoints across provider tiers</source>
        <translation>推論エンドポイント：プロバイダーのティア別比較</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>There is no template “%1”. Did you mean “%2”?</source>
        <translation>テンプレート「%1」はありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>%1 is required, but missing.</source>
        <translation>必須の%1がありません。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be written like %3.</source>
        <translation>%1に「%2」は指定できません。%3のように記述してください。</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets, with at most %2 entries.</source>
        <translation>%1には、角かっこで囲んだ最大%2件のリストを指定してください。</translation>
    </message>
    <message>
        <source>The checklist has no item “%1”. Did you mean “%2”?</source>
        <translation>チェックリストに項目「%1」はありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>It must list as many time_shares as levels, and at most %1. The shares are above 0 and add up to 1. The levels rise to 1, and their mean is at least 0.01.</source>
        <translation>time_shares と levels は同数で、最大%1件にしてください。割合はいずれも0より大きく、合計が1になる必要があります。levels は昇順で1に達し、その平均は0.01以上である必要があります。</translation>
    </message>
    <message>
        <source>Paid at the start</source>
        <translation>開始時の支払額</translation>
    </message>
    <message numerus="yes">
        <source>Paid after %n month(s)</source>
        <translation>
            <numerusform>%nか月後までの支払額</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>グラフの保存</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file name</comment>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The chart could not be saved.</source>
        <translation>グラフを保存できませんでした。</translation>
    </message>
    <message>
        <source>This chart is out of date.</source>
        <translation>このグラフは最新ではありません。</translation>
    </message>
    <message>
        <source>Try again once it has caught up with the scenario.</source>
        <translation>シナリオの内容が反映されてから、やり直してください。</translation>
    </message>
    <message>
        <source>Copy the Chart</source>
        <translation>グラフをコピー</translation>
    </message>
    <message>
        <source>Save the Chart as PNG…</source>
        <translation>グラフをPNGで保存…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>Save the Chart as PDF…</source>
        <translation>グラフをPDFで保存…</translation>
    </message>
    <message>
        <source>%1 / useful h</source>
        <translation>%1/有効時間</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>現在位置：%1</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>平均：%1</translation>
    </message>
    <message>
        <source>Bought: %1</source>
        <translation>調達：%1</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>ピーク：%1</translation>
    </message>
    <message>
        <source>Demand is at least</source>
        <translation>需要（この値以上）</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>調達量</translation>
    </message>
    <message>
        <source>For %1 of the time</source>
        <translation>全時間の%1</translation>
    </message>
    <message>
        <source>GPUs by share of the time. %1 buys no capacity</source>
        <translation>時間割合別のGPU数。%1は容量を調達しません</translation>
    </message>
    <message>
        <source>Its own GPUs by share of the time, in month %1. It runs %2 of the work</source>
        <translation>%1か月目の時間割合別のGPU数（この選択肢のGPU換算）。処理の%2を実行します</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>設定不可</translation>
    </message>
    <message>
        <source>At %1 and %2</source>
        <translation>%1、%2の場合</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>現在位置</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s): %1</source>
        <translation>
            <numerusform>%n年：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a number’s name and its value</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Your job: %1</source>
        <translation>現在のジョブ：%1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在：%1</translation>
    </message>
    <message>
        <source>Best: every %1</source>
        <translation>最適：%1ごと</translation>
    </message>
    <message>
        <source>A saving</source>
        <translation>削減</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>損失</translation>
    </message>
    <message numerus="yes">
        <source>P10, P50 and P90 after %n month(s)</source>
        <translation>
            <numerusform>%nか月後のP10、P50、P90</numerusform>
        </translation>
    </message>
    <message>
        <source>On average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Bad case (P90)</source>
        <translation>悪いケース（P90）</translation>
    </message>
    <message>
        <source>Today, on average</source>
        <translation>現行（平均）</translation>
    </message>
    <message>
        <source>Today, bad case</source>
        <translation>現行（悪いケース）</translation>
    </message>
    <message>
        <source>As sized: %1</source>
        <translation>算定規模：%1</translation>
    </message>
    <message>
        <source>Signing for %1</source>
        <translation>%1を契約した場合</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>Credits expire</source>
        <translation>クレジット失効</translation>
    </message>
    <message>
        <source>Term ends</source>
        <translation>契約満了</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最適：%1</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>%1に契約</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>データなし</translation>
    </message>
    <message>
        <source>From %1, %2</source>
        <comment>a day, and a time</comment>
        <translation>%1 %2から</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Check against the catalog</source>
        <translation>カタログと照合</translation>
    </message>
    <message>
        <source>Apply the ticked values</source>
        <translation>選択した値を適用</translation>
    </message>
    <message>
        <source>These values differ from the catalog’s. Nothing else is changed.</source>
        <translation>以下の値がカタログと異なります。これ以外は変更しません。</translation>
    </message>
    <message>
        <source>%1 · %2: from %3 to %4</source>
        <translation>%1 · %2：%3→%4</translation>
    </message>
    <message>
        <source>You typed this value yourself. The catalog’s: %1</source>
        <translation>この値は手入力されたものです。カタログの値：%1</translation>
    </message>
    <message>
        <source>Values from the catalog</source>
        <translation>カタログの値</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>変更はありません。</translation>
    </message>
    <message>
        <source>There is nothing to check.</source>
        <translation>照合する対象がありません。</translation>
    </message>
    <message>
        <source>Options with a row in the catalog: %1 of %2.</source>
        <translation>カタログに該当行がある選択肢：%2件中%1件。</translation>
    </message>
    <message>
        <source>The prices cannot be compared.</source>
        <translation>価格を比較できません。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Rackoner scenarios (*.rackoner)</source>
        <translation>Rackonerシナリオ (*.rackoner)</translation>
    </message>
    <message>
        <source>Scenarios and board reports (*.rackoner *.pdf)</source>
        <translation>シナリオと取締役会報告書 (*.rackoner *.pdf)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Run this on a login node. It lists every job of the last 90 days, with no user’s or job’s name.</source>
        <translation>ログインノードで実行してください。過去90日間の全ジョブを、ユーザー名やジョブ名を含めずに出力します。</translation>
    </message>
    <message>
        <source>Cloud bills</source>
        <translation>クラウド請求データ</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>任意の表</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>監視データ</translation>
    </message>
    <message>
        <source>A Prometheus range query of DCGM_FI_DEV_GPU_UTIL, a Grafana CSV, or the log of this command. They show when GPUs were busy, which is less than when they were held.</source>
        <translation>DCGM_FI_DEV_GPU_UTIL のPrometheus範囲クエリ、GrafanaのCSV、またはこのコマンドのログです。わかるのはGPUがビジーだった時間で、確保されていた時間より短くなります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Such as H100</source>
        <translation>例：H100</translation>
    </message>
    <message>
        <source>0 if it is no GPU</source>
        <translation>GPUでなければ0</translation>
    </message>
    <message>
        <source>As bills name it</source>
        <translation>請求データ上の名前</translation>
    </message>
    <message>
        <source>GPUs in one instance</source>
        <translation>インスタンスあたりGPU数</translation>
    </message>
    <message>
        <source>Name the instance type and its GPU.</source>
        <translation>インスタンスタイプとそのGPUを入力してください。</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Add a type…</source>
        <translation>タイプを追加…</translation>
    </message>
    <message>
        <source>A bill’s hours are multiplied by these. A type of your own comes before a built-in one of that name.</source>
        <translation>請求データの時間数にこの値を掛けます。独自のタイプは、同名の組み込みタイプより優先されます。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>価格のインポート</translation>
    </message>
    <message>
        <source>Add to the catalog</source>
        <translation>カタログに追加</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Add the outliers too, marked as such</source>
        <translation>外れ値も印を付けて追加</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>Note on “%1”</source>
        <translation>「%1」のメモ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Data and people</source>
        <translation>データと人員</translation>
    </message>
    <message>
        <source>All or training</source>
        <translation>全面か学習のみか</translation>
    </message>
    <message>
        <source>The fabric estimate</source>
        <translation>ファブリックの概算</translation>
    </message>
    <message>
        <source>The offer</source>
        <translation>提案内容</translation>
    </message>
    <message>
        <source>Price and term</source>
        <translation>価格と期間</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>保有</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>運用コスト</translation>
    </message>
    <message>
        <source>Moving there</source>
        <translation>移行</translation>
    </message>
    <message>
        <source>Signing later, and syncing weights</source>
        <translation>契約の延期と重みの同期</translation>
    </message>
    <message>
        <source>Migration plan: time</source>
        <translation>移行計画：期間</translation>
    </message>
    <message>
        <source>Migration plan: data</source>
        <translation>移行計画：データ</translation>
    </message>
    <message>
        <source>Migration plan: people and tools</source>
        <translation>移行計画：人員とツール</translation>
    </message>
    <message>
        <source>Compliance, region and hardware</source>
        <translation>コンプライアンス、リージョン、ハードウェア</translation>
    </message>
    <message>
        <source>Fees and tiers</source>
        <translation>固定料金と段階料金</translation>
    </message>
    <message>
        <source>Reviews and overflow data</source>
        <translation>見直しとオーバーフロー用データ</translation>
    </message>
    <message>
        <source>Power and fabric</source>
        <translation>電力とファブリック</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>For files and commands</source>
        <translation>ファイル・コマンド用</translation>
    </message>
    <message>
        <source>The work</source>
        <translation>処理内容</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>What it requires</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Inflation and turnover</source>
        <translation>コスト上昇と離職</translation>
    </message>
    <message>
        <source>As the vendor gave it, in the unit that it is quoted per, before any discount.</source>
        <translation>ベンダーが提示したとおりの、見積単位あたりの値引き前の価格です。</translation>
    </message>
    <message>
        <source>Board paper</source>
        <translation>取締役会資料</translation>
    </message>
    <message>
        <source>From the author</source>
        <translation>作成者より</translation>
    </message>
    <message>
        <source>The logo cannot be read as a picture: %1.</source>
        <translation>ロゴを画像として読み込めません：%1。</translation>
    </message>
    <message>
        <source>The pages cannot be printed.</source>
        <translation>ページを印刷できません。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed, since the report has only %n page(s).</source>
        <translation>
            <numerusform>報告書は%nページしかないため、何も印刷されませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Cost stack</source>
        <translation>コスト構成</translation>
    </message>
    <message>
        <source>Size and checkpoints</source>
        <translation>規模とチェックポイント</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>Their unit, if the list does not say.</source>
        <translation>リストに記載がない場合の価格の単位。</translation>
    </message>
    <message>
        <source>The language of the output. Without it, English.</source>
        <translation>出力の言語。指定しない場合は英語です。</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a cost of moving</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Unknown</source>
        <comment>how predictable demand is</comment>
        <translation>不明</translation>
    </message>
    <message>
        <source>%1 has a migration plan and %2 has none, so the move to %2 may look cheaper than it is.</source>
        <translation>%1には移行計画がありますが、%2にはないため、後者の移行が実際より安く見える可能性があります。</translation>
    </message>
    <message>
        <source>No number has a range, so every future is the plan itself.</source>
        <translation>範囲を持つ数値がないため、すべての試行が計画どおりの結果になります。</translation>
    </message>
    <message>
        <source>In a what-if: %1</source>
        <translation>ケース内：%1</translation>
    </message>
    <message>
        <source>A saving of %1 to %2</source>
        <translation>削減額 %1〜%2</translation>
    </message>
    <message>
        <source>Share of the futures</source>
        <translation>試行の割合</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>A report in Japanese needs a Japanese font, such as Noto Sans CJK. Install one first.</source>
        <translation>日本語の報告書には、Noto Sans CJKなどの日本語フォントが必要です。先にインストールしてください。</translation>
    </message>
    <message>
        <source>This is a machine translation. The English report is the reference.</source>
        <translation>これは機械翻訳です。英語版の報告書が正本です。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>保存されませんでした。</translation>
    </message>
    <message>
        <source>A value that you typed cannot be used. Mend it, or press Escape in its box, and save again.</source>
        <translation>入力された値に使用できないものがあります。修正するか、その入力欄でEscキーを押してから、もう一度保存してください。</translation>
    </message>
    <message>
        <source>Nearest change: with the formula’s curve at %1 utilization, %2 wins.</source>
        <translation>最も近い転換点：計算式の曲線では、稼働率%1で%2が最安になります。</translation>
    </message>
    <message>
        <source>Suggested for your team</source>
        <translation>チーム体制に応じた推奨値</translation>
    </message>
    <message>
        <source>Prices with no date got that of the file.</source>
        <translation>日付のない価格には、ファイルの日付を使いました。</translation>
    </message>
    <message>
        <source>“%1” is no date. Write it like 2026-05-17.</source>
        <translation>「%1」は日付ではありません。2026-05-17の形式で記入してください。</translation>
    </message>
    <message>
        <source>Each does the same useful work, sized afresh. Lost hours that fit into idle capacity cost nothing more. Checkpointless training is offered only on AWS’s SageMaker HyperPod. Its overhead and memory, and TorchPass’s licence, are assumed.</source>
        <translation>いずれも有効処理量は同じで、規模は算定し直しています。アイドル容量に収まる損失時間には、追加の費用はかかりません。チェックポイントレス学習は、AWSのSageMaker HyperPodでのみ提供されています。そのオーバーヘッドとメモリ、およびTorchPassのライセンス料は仮定値です。</translation>
    </message>
    <message>
        <source>today has a space before or after “%1”. Remove it.</source>
        <translation>todayの「%1」の前後に空白があります。削除してください。</translation>
    </message>
    <message>
        <source>The GPUs are %1 of that.</source>
        <translation>うちGPUは%1です。</translation>
    </message>
    <message>
        <source>The price is a list price or an estimate, and not yet a quote.</source>
        <translation>価格は定価または推定値で、見積もりではありません。</translation>
    </message>
    <message>
        <source>That is a list price or an estimate.</source>
        <translation>これは定価または推定値です。</translation>
    </message>
    <message>
        <source>What it counts on</source>
        <translation>前提となること</translation>
    </message>
    <message>
        <source>Within the noise: no clear trend</source>
        <translation>ばらつきの範囲内で、明確な傾向なし</translation>
    </message>
    <message numerus="yes">
        <source>By its term, the hardware is %n month(s) old, which sets its resale value.</source>
        <translation>
            <numerusform>期間から、ハードウェアの経過月数を%nか月とみなして売却価値を求めます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision matrix also leans to bare metal, but would lease it.</source>
        <translation>判断マトリクスもベアメタル寄りですが、リースを勧めています。</translation>
    </message>
    <message>
        <source>%1 a node-hour</source>
        <translation>%1/ノード時間</translation>
    </message>
    <message>
        <source>%1 a node-month</source>
        <translation>%1/ノード月</translation>
    </message>
    <message>
        <source>With %1 at work, a pool of %2 (%3) has a spare ready for %4 of failures.</source>
        <translation>%1が稼働する場合、%2（%3）のプールがあれば、障害の%4でスペアをすぐに使えます。</translation>
    </message>
    <message>
        <source>On average, %1 failures are under repair at once.</source>
        <translation>同時に修理中の障害は平均%1件です。</translation>
    </message>
    <message>
        <source>The hardware wears by %1 a month</source>
        <translation>ハードウェアの減価は月額%1</translation>
    </message>
    <message>
        <source>If planning starts only today, the signature comes in %1, which costs %2 more.</source>
        <translation>今日から計画を始めると契約は%1になり、コストが%2増えます。</translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”.</source>
        <translation>
            <numerusform>%nか月で、コンプライアンス「%1」のコストは「%3」より%2高くなります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”, and %4 more than none.</source>
        <translation>
            <numerusform>%nか月で、コンプライアンス「%1」のコストは「%3」より%2、要件なしより%4高くなります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying today’s GPUs again after %n month(s), for %1.</source>
        <translation>
            <numerusform>現状維持には、%nか月後に現行のGPUを%1で買い直す費用が含まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Under the stress “%1”, work would land on %2, which is excluded.</source>
        <translation>ストレス「%1」では、除外された%2に処理が流れます。</translation>
    </message>
    <message>
        <source>Our %1s</source>
        <comment>a GPU model</comment>
        <translation>保有中の%1</translation>
    </message>
    <message>
        <source>For a report: do not attach the inputs that it prints.</source>
        <translation>報告書の場合：掲載する入力を添付しません。</translation>
    </message>
    <message>
        <source>For a report: attach the whole scenario file, with pins and notes.</source>
        <translation>報告書の場合：ケースやメモを含むシナリオファイル全体を添付します。</translation>
    </message>
    <message>
        <source>For a workbook: include your notes, and your reasons for ruling options out.</source>
        <translation>ブックの場合：メモと、選択肢を対象外にした理由を含めます。</translation>
    </message>
    <message>
        <source>Write a PDF for a vendor or a landlord: what you need, with no prices.</source>
        <translation>ベンダーや貸主向けのPDFを書き出します。必要なものだけを記載し、価格は含めません。</translation>
    </message>
    <message>
        <source>For outsiders: options to describe and prices to show, such as own,lease.price_per_gpu_hour.</source>
        <translation>社外向け：記載する選択肢と表示する価格（例：own,lease.price_per_gpu_hour）。</translation>
    </message>
    <message>
        <source>The copy for outsiders is a PDF, so its name must end in .pdf.</source>
        <translation>社外向けの資料はPDFのため、名前は .pdf で終わる必要があります。</translation>
    </message>
    <message>
        <source>--show needs --for-outsiders.</source>
        <translation>--show には --for-outsiders が必要です。</translation>
    </message>
    <message>
        <source>--attach-whole and --no-attachment contradict each other.</source>
        <translation>--attach-whole と --no-attachment は同時に指定できません。</translation>
    </message>
    <message>
        <source>--%1 is for another kind of export, and changes nothing here.</source>
        <translation>--%1 は別の種類のエクスポート用で、ここでは何も変わりません。</translation>
    </message>
    <message>
        <source>“%1” is no price of that option. Its prices are: %2.</source>
        <translation>「%1」はこの選択肢の価格ではありません。価格は次のとおりです：%2。</translation>
    </message>
    <message>
        <source>The file to write, whose suffix says what. An earlier export is replaced.</source>
        <translation>書き出すファイル。拡張子で種類が決まります。以前のエクスポートは置き換えられます。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き出しました。</translation>
    </message>
    <message>
        <source>Whoever gets this file also gets:</source>
        <translation>このファイルを受け取る人には、次の内容も渡ります：</translation>
    </message>
    <message>
        <source>The scenario that takes the demand. It changes only if --output names it too.</source>
        <translation>需要を取り込むシナリオ。--output でも指定した場合にのみ変更されます。</translation>
    </message>
    <message>
        <source>The file to write. A scenario that is there is first kept in the library.</source>
        <translation>書き出すファイル。既存のシナリオは先にライブラリに保存されます。</translation>
    </message>
    <message>
        <source>Also replace an input, or a file that is neither a scenario nor such an export.</source>
        <translation>入力ファイルや、シナリオでも同種のエクスポートでもないファイルも置き換えます。</translation>
    </message>
    <message>
        <source>This is one of the command’s inputs, and is left as it is. Choose another name, or add --force.</source>
        <translation>これはコマンドの入力ファイルのため、変更しません。別の名前にするか、--force を付けてください。</translation>
    </message>
    <message>
        <source>This file is left as it is: it is no earlier output of this kind, or another program has changed it. Choose another name, or add --force.</source>
        <translation>このファイルは同種の以前の出力ではないか、別のプログラムで変更されているため、そのままにします。別の名前にするか、--force を付けてください。</translation>
    </message>
    <message>
        <source>The scenario that was here is kept in the library. To get it back, open the window and choose File, Library.</source>
        <translation>ここにあったシナリオはライブラリに保存されています。戻すには、ウィンドウで「ファイル」の「ライブラリ」を選んでください。</translation>
    </message>
    <message>
        <source>The library cannot be used, so the scenario that was here is kept as %1.</source>
        <translation>ライブラリを使えないため、ここにあったシナリオは %1 として保存されています。</translation>
    </message>
    <message>
        <source>The measured demand of %1</source>
        <translation>%1の実測需要</translation>
    </message>
    <message>
        <source>GPUs in use by share of the time, from the busiest hour to the quietest. Source: %1</source>
        <translation>時間の割合ごとの使用GPU数（最も忙しい時間から最も静かな時間まで）。出典：%1</translation>
    </message>
    <message>
        <source>What we need</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Our work takes %1 on average and %2 at peak.</source>
        <translation>当社の処理には平均%1、ピーク時%2が必要です。</translation>
    </message>
    <message>
        <source>The GPUs that these figures count are of the model %1.</source>
        <translation>これらの数値は%1のGPUで数えています。</translation>
    </message>
    <message>
        <source>All work</source>
        <translation>すべての処理</translation>
    </message>
    <message>
        <source>Planned from</source>
        <translation>計画の開始</translation>
    </message>
    <message>
        <source>Planned for</source>
        <translation>計画の期間</translation>
    </message>
    <message>
        <source>GPUs at peak</source>
        <translation>ピーク時のGPU</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>初回の発注</translation>
    </message>
    <message>
        <source>Power for the servers</source>
        <translation>サーバーの電力</translation>
    </message>
    <message>
        <source>Power with cooling</source>
        <translation>冷却を含む電力</translation>
    </message>
    <message>
        <source>Our GPU requirements</source>
        <translation>当社のGPU要件</translation>
    </message>
    <message>
        <source>For suppliers</source>
        <translation>取引先向け</translation>
    </message>
    <message>
        <source>These are planning figures, and neither an order nor an offer.</source>
        <translation>これは計画上の数値であり、発注でも申し込みでもありません。</translation>
    </message>
    <message>
        <source>What we are considering</source>
        <translation>検討中の内容</translation>
    </message>
    <message>
        <source>The note about the scenario: “%1”</source>
        <translation>シナリオについてのメモ：「%1」</translation>
    </message>
    <message>
        <source>Every input and range, with all prices and quotes</source>
        <translation>すべての価格と見積を含む、すべての入力と範囲</translation>
    </message>
    <message>
        <source>The scenario’s own title: “%1”</source>
        <translation>シナリオ自体のタイトル：「%1」</translation>
    </message>
    <message>
        <source>Pinned what-ifs, with all their inputs: %1</source>
        <translation>登録したケースとそのすべての入力：%1</translation>
    </message>
    <message>
        <source>Your own stresses: %1</source>
        <translation>独自のストレス：%1</translation>
    </message>
    <message>
        <source>The checklist, with its notes</source>
        <translation>チェックリストとそのメモ</translation>
    </message>
    <message>
        <source>Values that were entered earlier and do not count now</source>
        <translation>以前に入力され、現在は使われていない値</translation>
    </message>
    <message>
        <source>Keys that Rackoner does not use: %1</source>
        <translation>Rackonerが使わないキー：%1</translation>
    </message>
    <message>
        <source>The reason is left out</source>
        <translation>理由は省略されています</translation>
    </message>
    <message>
        <source>Your reasons for ruling out %1</source>
        <translation>%1を対象外にした理由</translation>
    </message>
    <message>
        <source>Notes on where values came from: %1</source>
        <translation>値の出典についてのメモ：%1</translation>
    </message>
    <message>
        <source>It is left as it is, since its scenario can be kept neither in the library nor beside it: %1.</source>
        <translation>シナリオをライブラリにも同じフォルダーにも保存できないため、そのままにします：%1。</translation>
    </message>
    <message>
        <source>Nothing was saved, since the temporary folder is full, or a limit on the size of files has been reached.</source>
        <translation>一時フォルダーがいっぱいか、ファイルサイズの上限に達したため、保存されませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) would apply to an option or a workload that is not here.</source>
        <translation>
            <numerusform>ほかに%n件の変更が、ここにない選択肢またはワークロードを対象にしています。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sends its peaks to %2, which takes an on-demand or spot option. Change that overflow first.</source>
        <translation>%1はピークを%2に送っており、送り先はオンデマンドかスポットである必要があります。先にそのオーバーフロー先を変更してください。</translation>
    </message>
    <message>
        <source>“%1” would mean %2. Write %3 or %4.</source>
        <translation>「%1」は%2を意味します。%3 または %4 と書いてください。</translation>
    </message>
    <message>
        <source>If you do mean %1, write it with the percent sign.</source>
        <translation>本当に%1の場合は、パーセント記号を付けてください。</translation>
    </message>
    <message>
        <source>Nothing was saved, since this is a folder or a device, and not a file.</source>
        <translation>ファイルではなくフォルダーまたはデバイスのため、保存されませんでした。</translation>
    </message>
    <message>
        <source>%1 is not a known key. It looks like %2, which would then be %3.</source>
        <translation>%1 は既知のキーではありません。%2 の誤りと思われ、その場合の値は%3です。</translation>
    </message>
    <message>
        <source>%1 is not a known key. It looks like %2.</source>
        <translation>%1 は既知のキーではありません。%2 の誤りと思われます。</translation>
    </message>
    <message>
        <source>This PDF has no scenario attached. A report has one only if it includes the assumptions, and printing it to a new PDF removes it.</source>
        <translation>このPDFにはシナリオが添付されていません。添付されるのは前提条件を含む報告書だけで、新しいPDFに印刷すると添付は失われます。</translation>
    </message>
    <message>
        <source>%1 is %2, which means %3. If you mean %4, write %5.</source>
        <translation>%1 は %2 で、%3を意味します。%4の場合は %5 と書いてください。</translation>
    </message>
    <message>
        <source>Correct the spelling. To keep such a key as a note of your own, put _ in front of it.</source>
        <translation>つづりを修正してください。自分用のメモとして残すには、キーの先頭に _ を付けます。</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>「%1」はすでに存在します。</translation>
    </message>
    <message>
        <source>Replacing it loses what it holds.</source>
        <translation>置き換えると内容は失われます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Covered by what is paid for</source>
        <translation>支払い済みの容量でまかなう分</translation>
    </message>
    <message>
        <source>Exponent for whole jobs</source>
        <translation>ジョブ単位の実行の指数</translation>
    </message>
    <message>
        <source>Fitted to replays of real clusters’ jobs</source>
        <translation>実際のクラスターのジョブを再現した結果に当てはめた値</translation>
    </message>
    <message>
        <source>Sent out as whole jobs</source>
        <translation>ジョブ単位で外部に送る分</translation>
    </message>
    <message>
        <source>A job that starts elsewhere stays there when a GPU comes free</source>
        <translation>別の場所で始まったジョブは、GPUが空いてもそのまま実行されます</translation>
    </message>
    <message>
        <source>Enough GPUs for a job</source>
        <translation>1ジョブに十分なGPU数</translation>
    </message>
    <message>
        <source>Idle hours, against the work’s</source>
        <translation>処理時間に対するアイドル時間</translation>
    </message>
    <message>
        <source>Share of the data that is stored there</source>
        <translation>この選択肢に保存するデータの割合</translation>
    </message>
    <message>
        <source>Share that has moved</source>
        <translation>移行済みの割合</translation>
    </message>
    <message>
        <source>Speed against today, with spares</source>
        <translation>現行比の速度（予備を含む）</translation>
    </message>
    <message>
        <source>A goodput up to 2% below today’s buys no extra node</source>
        <translation>グッドプットの低下が現行比2%以内なら、ノードは追加しません</translation>
    </message>
    <message>
        <source>Work that fits</source>
        <translation>容量内の処理</translation>
    </message>
    <message>
        <source>The part of the area under the demand curve that lies below the capacity</source>
        <translation>需要曲線の下の面積のうち、容量以下の部分</translation>
    </message>
    <message>
        <source>Average demand there</source>
        <translation>この選択肢での平均需要</translation>
    </message>
    <message>
        <source>Peak there</source>
        <translation>この選択肢でのピーク</translation>
    </message>
    <message>
        <source>GPUs needed at once</source>
        <translation>同時に必要なGPU数</translation>
    </message>
    <message>
        <source>Hardware, kept past its service life</source>
        <translation>耐用期間を超えて使うハードウェア</translation>
    </message>
    <message>
        <source>Rent owed after the horizon</source>
        <translation>計画期間後に残る賃料</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>%1の分</translation>
    </message>
    <message>
        <source>Already paid at this site</source>
        <translation>この拠点で支払い済み</translation>
    </message>
    <message>
        <source>Monthly discount rate</source>
        <translation>月次の割引率</translation>
    </message>
    <message>
        <source>Discount factor at the end of its life</source>
        <translation>耐用期間終了時の割引係数</translation>
    </message>
    <message>
        <source>Months of its life, discounted</source>
        <translation>耐用月数（割引後）</translation>
    </message>
    <message>
        <source>A month of the hardware, at its price</source>
        <translation>ハードウェア1か月分（購入価格基準）</translation>
    </message>
    <message>
        <source>Today’s GPU-hours, less what failures waste, are the useful work. Each option is charged for the hours that it needs for that work, given its speed and its reliability. Dedicated capacity comes in whole nodes, and is sized for the peak, or at its cheapest size where an overflow takes the peaks. A training job runs whole at one site, and every site in use pays its own fees. What is already paid for keeps running work until it ends, unless leaving it is cheaper or a requirement forces that.</source>
        <translation>現行のGPU時間から障害による損失を除いたものを、有効な処理量とします。各選択肢には、その速度と信頼性のもとで同じ処理に必要な時間分の費用を計上します。専有容量はノード単位とし、ピークに合わせた規模にします。オーバーフロー先がピークを受け持つ場合は、最も安くなる規模にします。学習ジョブは1つの拠点で最後まで実行され、使用する拠点ごとに料金がかかります。支払い済みの容量は、手放す方が安い場合や要件上必要な場合を除き、期間の終了まで処理を続けます。</translation>
    </message>
    <message>
        <source>%1, during the overlap</source>
        <translation>%1（重複期間中）</translation>
    </message>
    <message>
        <source>%1, until cutover</source>
        <translation>%1（切り替えまで）</translation>
    </message>
    <message>
        <source>The parts’ own peaks add up to %1, but together they never passed %2. A scenario uses that joint peak only where all parts run together and keep their measured curves. Elsewhere it takes them to peak together.</source>
        <translation>各部分のピークを足すと%1になりますが、実際の合計は%2を超えたことがありません。シナリオがこの合計のピークを使うのは、すべての部分が一緒に実行され、実測曲線を使用している場合だけです。それ以外では、各部分のピークが同時に来るものとします。</translation>
    </message>
    <message>
        <source>How long today’s platform is still paid for the work that has moved.</source>
        <translation>移行済みの処理について、現行環境への支払いが続く期間です。</translation>
    </message>
    <message>
        <source>Who makes the offer. Options with the same provider and region share one site, and pay its fees once.</source>
        <translation>提供元です。プロバイダーとリージョンが同じ選択肢は1つの拠点を共有し、その料金は1回だけかかります。</translation>
    </message>
    <message>
        <source>While most of the work runs here: the least share of its data that each other site in use stores too.</source>
        <translation>処理の大半をここで実行する間、使用中の他の各拠点にも保存するデータの最低割合です。</translation>
    </message>
    <message>
        <source>It must list as many time_shares as steps, and at most %1. The shares are above 0 and add up to 1. The steps lie between 0 and 1, and are not all 0.</source>
        <translation>time_shares と steps は同数で、最大%1件にしてください。割合はいずれも0より大きく、合計が1になる必要があります。steps は0以上1以下で、少なくとも1つは0より大きい必要があります。</translation>
    </message>
    <message>
        <source>It would send work to %1, which you have ruled out.</source>
        <translation>対象外に指定した%1に処理を送ることになります。</translation>
    </message>
    <message>
        <source>It counts on %1 always having room, although its availability is only %2.</source>
        <translation>%1の可用性は%2にすぎませんが、常に空きがある前提です。</translation>
    </message>
    <message numerus="yes">
        <source>It orders nothing more for the last %n month(s), since paying by the hour is cheaper then.</source>
        <translation>
            <numerusform>最後の%nか月は時間課金の方が安いため、追加の発注はしません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan leaves %1 early, and still pays the remaining rent.</source>
        <translation>この計画では%1の利用を早期にやめますが、残りの賃料は支払います。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name, and the option that it is of</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the largest of (%1)</source>
        <translation>(%1) の最大値</translation>
    </message>
    <message>
        <source>the smallest of (%1)</source>
        <translation>(%1) の最小値</translation>
    </message>
    <message>
        <source>%1 has ended, and is now up for renewal. If you have renewed it, enter its new end.</source>
        <translation>%1は終了し、更新時期を迎えています。更新済みの場合は新しい終了時期を入力してください。</translation>
    </message>
    <message>
        <source>%1 has ended, and is no longer in use.</source>
        <translation>%1は終了し、現在は使われていません。</translation>
    </message>
    <message>
        <source>It has ended</source>
        <translation>終了しました</translation>
    </message>
    <message>
        <source>All work would be over by then. Add the work that comes next first.</source>
        <translation>その時点ではすべての処理が終わっています。先に次の処理を追加してください。</translation>
    </message>
    <message>
        <source>Its work is over</source>
        <translation>対象の処理は終了しました</translation>
    </message>
    <message numerus="yes">
        <source>The first month can move forward by at most %n month(s) at a time.</source>
        <translation>
            <numerusform>最初の月は一度に最大%nか月まで進められます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is over, and has been removed.</source>
        <translation>%1は終了したため削除しました。</translation>
    </message>
    <message>
        <source>Fee for leaving %1</source>
        <translation>%1の解約料</translation>
    </message>
    <message>
        <source>%1 would not start within the horizon, so there is nothing to sign yet.</source>
        <translation>%1は計画期間内に始まらないため、まだ契約するものがありません。</translation>
    </message>
    <message>
        <source>Signed: %1 (%2)</source>
        <translation>契約済み：%1（%2）</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Our A100s</source>
        <translation>自社のA100</translation>
    </message>
    <message>
        <source>Quote A</source>
        <translation>見積もりA</translation>
    </message>
    <message>
        <source>Quote B</source>
        <translation>見積もりB</translation>
    </message>
    <message>
        <source>Quote C</source>
        <translation>見積もりC</translation>
    </message>
    <message>
        <source>Savings plan</source>
        <translation>割引プラン</translation>
    </message>
    <message>
        <source>That of another GPU model</source>
        <translation>別のGPUモデルの値</translation>
    </message>
    <message>
        <source>That of another provider</source>
        <translation>別のプロバイダーの値</translation>
    </message>
    <message>
        <source>From the catalog’s figure for this GPU model</source>
        <translation>このGPUモデルのカタログ値より</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>モデルの学習</translation>
    </message>
    <message>
        <source>Serving a language model</source>
        <translation>言語モデルの推論</translation>
    </message>
    <message>
        <source>Making images</source>
        <translation>画像生成</translation>
    </message>
    <message>
        <source>There are no published results for this kind of work on these GPU models. Enter your own benchmark.</source>
        <translation>これらのGPUモデルでは、この種類の処理の公開結果がありません。自社のベンチマークを入力してください。</translation>
    </message>
    <message>
        <source>Ratios of MLPerf results, which are tuned best cases</source>
        <translation>MLPerfの結果の比（最適化された最良値）</translation>
    </message>
    <message>
        <source>Share delivered</source>
        <translation>納入済みの割合</translation>
    </message>
    <message>
        <source>Nodes needed without campaigns</source>
        <translation>キャンペーンを除く必要ノード数</translation>
    </message>
    <message>
        <source>Nodes in use today</source>
        <translation>現在使用中のノード数</translation>
    </message>
    <message>
        <source>As many as staying put needs</source>
        <translation>現状維持に必要な数</translation>
    </message>
    <message>
        <source>Speed of %1 on this GPU model</source>
        <translation>このGPUモデルでの%1の速度</translation>
    </message>
    <message>
        <source>As it was entered</source>
        <translation>入力された値</translation>
    </message>
    <message>
        <source>Demand against the average</source>
        <translation>平均に対する需要</translation>
    </message>
    <message>
        <source>Part of the month in which it runs</source>
        <translation>月のうち実行される割合</translation>
    </message>
    <message>
        <source>Useful GPU-hours of %1, discounted like money</source>
        <translation>%1の有効GPU時間（金額と同様に割引）</translation>
    </message>
    <message>
        <source>Extra costs</source>
        <translation>追加費用</translation>
    </message>
    <message>
        <source>Extra costs, paid once</source>
        <translation>追加費用（一回限り）</translation>
    </message>
    <message>
        <source>Extra costs, each month</source>
        <translation>追加費用（毎月）</translation>
    </message>
    <message>
        <source>Extra share of rent and fees</source>
        <translation>賃料と料金への上乗せ</translation>
    </message>
    <message>
        <source>Extra share of use</source>
        <translation>従量料金への上乗せ</translation>
    </message>
    <message>
        <source>Fee for leaving a contract</source>
        <translation>契約の解約料</translation>
    </message>
    <message>
        <source>Fee for leaving, left at the horizon</source>
        <translation>計画期間末に残る解約料</translation>
    </message>
    <message>
        <source>Months at full size</source>
        <translation>全量換算の月数</translation>
    </message>
    <message>
        <source>Each month counts by the share that is delivered</source>
        <translation>各月は納入済みの割合で数えます</translation>
    </message>
    <message>
        <source>GPU-hours delivered</source>
        <translation>提供されるGPU時間</translation>
    </message>
    <message>
        <source>Cost over the whole term</source>
        <translation>契約期間全体の費用</translation>
    </message>
    <message>
        <source>Effective price of %1</source>
        <translation>%1の実効価格</translation>
    </message>
    <message>
        <source>Present cost of %1 under %2</source>
        <translation>%2での%1の現在価値コスト</translation>
    </message>
    <message>
        <source>Use by %1, discounted like money</source>
        <translation>%1の使用量（金額と同様に割引）</translation>
    </message>
    <message>
        <source>Use by all work</source>
        <translation>すべての処理の使用量</translation>
    </message>
    <message>
        <source>GPUs and fees of %1</source>
        <translation>%1のGPUと料金</translation>
    </message>
    <message>
        <source>Storage on %1</source>
        <translation>%1のストレージ</translation>
    </message>
    <message>
        <source>Egress from %1</source>
        <translation>%1からのデータ送信</translation>
    </message>
    <message>
        <source>Credits of %1</source>
        <translation>%1のクレジット</translation>
    </message>
    <message>
        <source>For all work</source>
        <translation>すべての処理の分</translation>
    </message>
    <message>
        <source>Bill for use, with support</source>
        <translation>従量料金（サポート込み）</translation>
    </message>
    <message>
        <source>Rent and fees, with support</source>
        <translation>賃料と料金（サポート込み）</translation>
    </message>
    <message>
        <source>Months billed, at the full rent</source>
        <translation>満額換算の請求月数</translation>
    </message>
    <message>
        <source>Each month counts by its share in the ramp and the price steps</source>
        <translation>各月は段階導入と価格ステップの割合で数えます</translation>
    </message>
    <message>
        <source>This counts only on an option that is in use today.</source>
        <translation>これは現在使用中の選択肢でのみ有効です。</translation>
    </message>
    <message>
        <source>Without a number of GPUs, today’s size is taken to be what the work needs.</source>
        <translation>GPU数が未入力の場合、現在の規模は処理に必要な分とみなします。</translation>
    </message>
    <message>
        <source>Paid under the contract · %1</source>
        <translation>契約に基づく支払い · %1</translation>
    </message>
    <message>
        <source>Cost of leaving · %1</source>
        <translation>解約費用 · %1</translation>
    </message>
    <message>
        <source>Billed for the first month</source>
        <translation>最初の月の請求額</translation>
    </message>
    <message>
        <source>We use %1 on average, on %2.</source>
        <translation>%2で平均%1を使用しています。</translation>
    </message>
    <message>
        <source>The first month’s bills come to %1. With staff and what was paid earlier, a usual month costs %2.</source>
        <translation>最初の月の請求額は%1です。人件費と支払い済みの分を含めると、通常の月の費用は%2です。</translation>
    </message>
    <message>
        <source>At least one month must have some demand.</source>
        <translation>少なくとも1か月は需要が必要です。</translation>
    </message>
    <message>
        <source>The GPU-hours used in a month, at the price paid. It scales all work but campaigns.</source>
        <translation>1か月に使うGPU時間を支払価格で換算した額です。キャンペーン以外のすべての処理が比例して変わります。</translation>
    </message>
    <message>
        <source>Spend cannot be set while all work is campaigns, since it leaves those out.</source>
        <translation>支出にはキャンペーンが含まれないため、処理がキャンペーンだけの間は設定できません。</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>最初の月</translation>
    </message>
    <message>
        <source>The calendar month in which the plan starts, such as 2027-03.</source>
        <translation>計画が始まる月です（例：2027-03）。</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>来月</translation>
    </message>
    <message>
        <source>The options that the work runs on now.</source>
        <translation>現在、処理を実行している選択肢です。</translation>
    </message>
    <message>
        <source>Invoice total</source>
        <translation>請求書の合計</translation>
    </message>
    <message>
        <source>What your providers really bill in a month. It is only compared with the bill that Rackoner works out.</source>
        <translation>プロバイダーからの実際の月額請求です。Rackonerが計算した請求額との比較にのみ使います。</translation>
    </message>
    <message>
        <source>Not entered</source>
        <translation>未入力</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一回限り</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>毎月</translation>
    </message>
    <message>
        <source>Share of the bill</source>
        <translation>請求額に対する割合</translation>
    </message>
    <message>
        <source>It can have at most %1 entries.</source>
        <translation>項目は最大%1件です。</translation>
    </message>
    <message>
        <source>Months count from 0, and must be whole numbers up to %1.</source>
        <translation>月は0から数え、%1以下の整数にしてください。</translation>
    </message>
    <message>
        <source>Each step must come later than the one before.</source>
        <translation>各ステップは前のステップより後にしてください。</translation>
    </message>
    <message>
        <source>Each share must be from 0 to %1, which is %2%.</source>
        <translation>各割合は0から%1（%2%）の範囲にしてください。</translation>
    </message>
    <message>
        <source>A ramp cannot fall. Each share is all that has been delivered by then.</source>
        <translation>段階導入の割合は減らせません。各割合はその時点までの納入の累計です。</translation>
    </message>
    <message>
        <source>A ramp must end with the whole order, at 100%.</source>
        <translation>段階導入は注文の全量（100%）で終わる必要があります。</translation>
    </message>
    <message>
        <source>A period needs a length, from %1 to %2 weeks.</source>
        <translation>期間の長さは%1〜%2週にしてください。</translation>
    </message>
    <message>
        <source>Each period must start after the one before has ended.</source>
        <translation>各期間は前の期間が終わってから始めてください。</translation>
    </message>
    <message>
        <source>Each month must be from 0 to %1 times the average.</source>
        <translation>各月は平均の0〜%1倍にしてください。</translation>
    </message>
    <message>
        <source>Each speed needs the name of a GPU model.</source>
        <translation>各速度にはGPUモデル名が必要です。</translation>
    </message>
    <message>
        <source>It names %1 twice.</source>
        <translation>%1が2回指定されています。</translation>
    </message>
    <message>
        <source>The speed on %1 must be from %2 to %3, or 0 if the work cannot run there.</source>
        <translation>%1での速度は%2〜%3にしてください。実行できない場合は0にします。</translation>
    </message>
    <message>
        <source>Each extra cost needs a name.</source>
        <translation>各追加費用には名前が必要です。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>「%1」は%2〜%3の数値にしてください。</translation>
    </message>
    <message>
        <source>It must be written like this, with whole months: %1</source>
        <translation>月を整数にして、次のように書いてください：%1</translation>
    </message>
    <message>
        <source>Write each step as its months and its share with a colon between, and put semicolons between steps.</source>
        <translation>各ステップは月数と割合をコロンで区切り、ステップ間はセミコロンで区切ってください。</translation>
    </message>
    <message>
        <source>Write each period as the months until it starts and its weeks, with a colon between: 3: 6; 9: 6.</source>
        <translation>各期間は開始までの月数と週数をコロンで区切ってください：3: 6; 9: 6。</translation>
    </message>
    <message>
        <source>A month is empty. Write 0 if it has no demand.</source>
        <translation>空欄の月があります。需要がない場合は0と書いてください。</translation>
    </message>
    <message>
        <source>Write each GPU model and its speed with a colon between: B200: 2.2; A100: 0.5.</source>
        <translation>GPUモデルと速度をコロンで区切ってください：B200: 2.2; A100: 0.5。</translation>
    </message>
    <message>
        <source>Write extra costs like this, where the 3 is a month: %1</source>
        <translation>追加費用は次のように書いてください（3は月です）：%1</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPUモデル</translation>
    </message>
    <message>
        <source>A known model brings its memory, power and speed, unless you have typed those.</source>
        <translation>既知のモデルでは、メモリ、電力、速度が自動で入ります（入力済みの値は除く）。</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>GPU数</translation>
    </message>
    <message>
        <source>As quoted or in use, in whole nodes. Leave it empty, and Rackoner finds the best size.</source>
        <translation>見積もりまたは使用中の数をノード単位で入力します。空欄にするとRackonerが最適な規模を探します。</translation>
    </message>
    <message>
        <source>Smallest order</source>
        <translation>最小注文数</translation>
    </message>
    <message>
        <source>The fewest GPUs that the vendor sells in one order.</source>
        <translation>ベンダーが1回の注文で販売する最小のGPU数です。</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>1ノード</translation>
    </message>
    <message>
        <source>Is renewed</source>
        <translation>更新する</translation>
    </message>
    <message>
        <source>It is ordered again when its term ends. Switch this off for a block that is bought once.</source>
        <translation>期間終了時に再び注文します。一度だけ購入する枠ではオフにしてください。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>段階導入</translation>
    </message>
    <message>
        <source>The share of the first order that has been delivered, and is billed, as the term goes on.</source>
        <translation>契約期間の経過に応じて納入・請求される、最初の注文の割合です。</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一括</translation>
    </message>
    <message>
        <source>Price steps</source>
        <translation>価格ステップ</translation>
    </message>
    <message>
        <source>The share of the quoted price that is due in later months of a term.</source>
        <translation>契約期間の後の月に支払う、見積価格に対する割合です。</translation>
    </message>
    <message>
        <source>Exit fee</source>
        <translation>解約料</translation>
    </message>
    <message>
        <source>The share of the remaining rent that leaving early costs. What was prepaid counts towards it.</source>
        <translation>中途解約にかかる、残りの賃料に対する割合です。前払い分は充当されます。</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>For something in use today that is signed, but not delivered yet. It then runs for its whole term.</source>
        <translation>契約済みで未納入の保有リソース用です。開始後は契約期間全体にわたって稼働します。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Storage included</source>
        <translation>無料のストレージ</translation>
    </message>
    <message>
        <source>Free in each month, before any price.</source>
        <translation>毎月、課金の前に無料となる量です。</translation>
    </message>
    <message>
        <source>Egress included</source>
        <translation>無料のデータ送信</translation>
    </message>
    <message>
        <source>Free in each month, before any price or tier.</source>
        <translation>毎月、課金や段階料金の前に無料となる量です。</translation>
    </message>
    <message>
        <source>Costs of your own, such as insurance, a university’s overhead or VAT that you cannot reclaim. A grant is a negative sum.</source>
        <translation>保険、大学の間接経費、還付されない消費税など独自の費用です。助成金は負の金額にします。</translation>
    </message>
    <message>
        <source>There are no numbers to paste. Copy a column or a row of GPUs by month first.</source>
        <translation>貼り付ける数値がありません。先に月別GPU数の列または行をコピーしてください。</translation>
    </message>
    <message>
        <source>There are several series of numbers. Copy only that of this workload, with or without its months.</source>
        <translation>数値の系列が複数あります。このワークロードの系列だけをコピーしてください（月は任意です）。</translation>
    </message>
    <message>
        <source>“%1” to “%2” are not months that follow each other. Write them like 2027-03, or copy only the numbers.</source>
        <translation>「%1」から「%2」は連続した月ではありません。2027-03の形式で書くか、数値だけをコピーしてください。</translation>
    </message>
    <message>
        <source>The table runs from “%1” to “%2”, but has to include the plan’s first month, %3.</source>
        <translation>表は「%1」から「%2」までですが、計画の最初の月（%3）を含む必要があります。</translation>
    </message>
    <message>
        <source>It must be the id of an option in double quotes, or a list of such ids.</source>
        <translation>二重引用符で囲んだ選択肢のID、またはそのリストにしてください。</translation>
    </message>
    <message>
        <source>It must be a year and a month, such as &quot;2027-03&quot;.</source>
        <translation>&quot;2027-03&quot;のように年と月を指定してください。</translation>
    </message>
    <message>
        <source>%1 can list at most %2 options.</source>
        <translation>%1に指定できる選択肢は最大%2件です。</translation>
    </message>
    <message>
        <source>%1 lists “%2” twice. List each option once.</source>
        <translation>%1に「%2」が2回あります。各選択肢は1回だけ指定してください。</translation>
    </message>
    <message>
        <source>%1.runs_on is “%2”, but must be the id of an option.</source>
        <translation>%1.runs_onは「%2」ですが、選択肢のIDにする必要があります。</translation>
    </message>
    <message>
        <source>%1 is counted in the GPUs of %2, so its speed there cannot be 0.</source>
        <translation>%1は%2のGPUで数えているため、そこでの速度を0にはできません。</translation>
    </message>
    <message>
        <source>%1 has %2 GPUs, but its smallest order is %3.</source>
        <translation>%1のGPU数は%2ですが、最小注文数は%3です。</translation>
    </message>
    <message numerus="yes">
        <source>No work runs within the horizon of %n month(s). Look further ahead, or change the dates.</source>
        <translation>
            <numerusform>%nか月の計画期間内に実行される処理がありません。期間を延ばすか、日付を変更してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in the GPUs of</source>
        <translation>GPU数の基準</translation>
    </message>
    <message>
        <source>The option whose GPUs the average counts. The work stays the same whatever is in use.</source>
        <translation>平均GPU数の基準となる選択肢です。何を使っても処理量は変わりません。</translation>
    </message>
    <message>
        <source>What is in use today</source>
        <translation>現在使用中のもの</translation>
    </message>
    <message>
        <source>Demand by month</source>
        <translation>月別の需要</translation>
    </message>
    <message>
        <source>Growth in phases, or a table by month. After its end, the yearly growth goes on.</source>
        <translation>段階的な成長、または月別の表です。その後は年間成長率が続きます。</translation>
    </message>
    <message>
        <source>By the growth rate</source>
        <translation>成長率に従う</translation>
    </message>
    <message>
        <source>Runs only in</source>
        <translation>実行期間</translation>
    </message>
    <message>
        <source>For a campaign: when each run starts, and how many weeks it takes.</source>
        <translation>キャンペーン用：各回の開始時期と週数です。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常時</translation>
    </message>
    <message>
        <source>Speed by GPU model</source>
        <translation>GPUモデル別の速度</translation>
    </message>
    <message>
        <source>For this work, a factor on the speed of each option with that GPU model, such as B200: 2.2; A100: 0. At 0 it cannot run there.</source>
        <translation>この処理について、そのGPUモデルを持つ各選択肢の速度に掛ける係数です（例：B200: 2.2; A100: 0）。0は実行できないことを表します。</translation>
    </message>
    <message>
        <source>As the options say</source>
        <translation>選択肢の設定どおり</translation>
    </message>
    <message>
        <source>today must name at least one option that is in use now.</source>
        <translation>todayには現在使用中の選択肢を1つ以上指定してください。</translation>
    </message>
    <message>
        <source>No on-demand option can run %1. Each workload needs one, to price the work that finds no other place. Let one serve it, on a GPU model whose speed is above 0.</source>
        <translation>%1を実行できるオンデマンドの選択肢がありません。行き場のない処理の価格を出すため、各ワークロードに1つ必要です。速度が0より大きいGPUモデルの選択肢を割り当ててください。</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>現在のフリート</translation>
    </message>
    <message>
        <source>The first month is earlier, and every date in the scenario has moved back with it.</source>
        <translation>最初の月が早まり、シナリオ内のすべての日付も同じだけ前に移動しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) have passed: holdings and credits have run down, and the forecasts have moved on.</source>
        <translation>
            <numerusform>%nか月が経過しました。保有リソースの残存期間とクレジットが減り、予測が進みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>A mixed fleet, with campaigns and three quotes</source>
        <translation>混在フリート、キャンペーン、3件の見積もり</translation>
    </message>
    <message>
        <source>%1 changes nothing there in a file of version 1, and is kept as %2.</source>
        <translation>%1はバージョン1のファイルではその位置で効果がないため、%2として保持します。</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>demand</comment>
        <translation>横ばい</translation>
    </message>
    <message numerus="yes">
        <source>%1 a month for %n month(s)</source>
        <translation>
            <numerusform>%nか月間は月%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By a table of %n month(s)</source>
        <translation>
            <numerusform>%nか月分の表に従う</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, then flat</source>
        <translation>%1、その後は横ばい</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1、その後は%2</translation>
    </message>
    <message>
        <source>Give up %1 by %2.</source>
        <translation>%2までに%1を手放します。</translation>
    </message>
    <message>
        <source>Sell %1 in %2.</source>
        <translation>%2に%1を売却します。</translation>
    </message>
    <message>
        <source>Leave %1 early, in %2.</source>
        <translation>%2に%1を中途解約します。</translation>
    </message>
    <message>
        <source>Renew %1 now.</source>
        <translation>%1を今更新します。</translation>
    </message>
    <message>
        <source>Keep %1, and replace it after %2.</source>
        <translation>%1を維持し、%2の後に更改します。</translation>
    </message>
    <message>
        <source>Keep %1, and renew it after %2.</source>
        <translation>%1を維持し、%2の後に更新します。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a length of time and a month</comment>
        <translation>%2から%1</translation>
    </message>
    <message>
        <source>Billed by</source>
        <translation>請求元</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>For GPUs</source>
        <translation>GPU分</translation>
    </message>
    <message>
        <source>Data and fees</source>
        <translation>データと料金</translation>
    </message>
    <message>
        <source>All bills, before credits</source>
        <translation>請求の合計（クレジット適用前）</translation>
    </message>
    <message>
        <source>This agrees with your invoices, to within %1.</source>
        <translation>請求書との差は%1以内で、一致しています。</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, which is about what credits pay in that month.</source>
        <translation>請求書の方が%1少なく、その月にクレジットで支払われる額とほぼ同じです。</translation>
    </message>
    <message>
        <source>Your invoices are %1 higher, which is about the month’s share of what was prepaid. If you pay all rent monthly, set “Prepaid” to 0.</source>
        <translation>請求書の方が%1多く、前払いのその月の分とほぼ同じです。賃料を全額毎月支払う場合は「前払率」を0にしてください。</translation>
    </message>
    <message>
        <source>Your invoices are %1 higher, which is about your own extra costs.</source>
        <translation>請求書の方が%1多く、独自の追加費用とほぼ同じです。</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, which is about what housing and running your own hardware costs.</source>
        <translation>請求書の方が%1少なく、自社ハードウェアの設置・運用費とほぼ同じです。</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, and match the GPUs alone. If they include data and fees, check the assumed storage, egress and support.</source>
        <translation>請求書の方が%1少なく、GPU分のみと一致します。データと料金も含む額であれば、ストレージ、データ送信、サポートの仮定を確認してください。</translation>
    </message>
    <message>
        <source>Your invoices come to %1, which is %2 more than today’s bill as worked out here. A workload, a holding or a fee may be missing.</source>
        <translation>請求書の合計は%1で、ここで計算した現在の請求額より%2多くなっています。ワークロード、保有リソース、料金のいずれかが抜けている可能性があります。</translation>
    </message>
    <message>
        <source>Your invoices come to %1, which is %2 less than today’s bill as worked out here. Check the GPU counts, the discounts, and the assumed storage and support.</source>
        <translation>請求書の合計は%1で、ここで計算した現在の請求額より%2少なくなっています。GPU数、割引、ストレージとサポートの仮定を確認してください。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>%1, a million tokens</source>
        <translation>%1（100万トークン）</translation>
    </message>
    <message>
        <source>Demand over the capacity of each contract. Hatched: paid by the hour</source>
        <translation>各契約の容量と需要。斜線は時間課金</translation>
    </message>
    <message>
        <source>All GPUs are converted to the speed of %1. Hatched: paid by the hour</source>
        <translation>すべてのGPUを%1の速度に換算。斜線は時間課金</translation>
    </message>
    <message>
        <source>None of the work that it serves can run on its GPU model.</source>
        <translation>対象の処理はどれも、このGPUモデルでは実行できません。</translation>
    </message>
    <message>
        <source>%1, with no renewals</source>
        <translation>%1（更新なし）</translation>
    </message>
    <message>
        <source>Renew only %1</source>
        <translation>%1のみ更新</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>支払い</translation>
    </message>
    <message>
        <source>Paid so far</source>
        <translation>累計支払額</translation>
    </message>
    <message>
        <source>Selling then brings</source>
        <translation>その時点の売却額</translation>
    </message>
    <message>
        <source>Leaving then costs</source>
        <translation>その時点の解約費用</translation>
    </message>
    <message>
        <source>At signature, %1</source>
        <translation>契約時（%1）</translation>
    </message>
    <message>
        <source>End of %1</source>
        <translation>%1末</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n month(s) come to %2 for each GPU-hour that is delivered.</source>
        <translation>
            <numerusform>%1を%nか月使うと、提供される1 GPU時間あたり%2になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first purchase alone, less its resale at the end. Space, power, staff and idle hours come on top.</source>
        <translation>最初の購入額から終了時の売却額を引いたものです。設置場所、電力、人件費、遊休時間は別途かかります。</translation>
    </message>
    <message>
        <source>The rent of the first order alone, not discounted. Leaving costs this on top of what has been paid, and what was prepaid is not returned.</source>
        <translation>最初の注文の賃料のみで、割引前の額です。解約には支払い済みの額に加えてこの費用がかかり、前払い分は返金されません。</translation>
    </message>
    <message>
        <source>It leaves campaigns out</source>
        <translation>キャンペーンは含みません</translation>
    </message>
    <message>
        <source>%1 at several prices</source>
        <translation>%1（複数の価格）</translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying %1 again after %n month(s).</source>
        <translation>
            <numerusform>現状維持には、%nか月後の%1の再購入が含まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2s</source>
        <comment>a number of GPUs, and their model</comment>
        <translation>%2の%1基分</translation>
    </message>
    <message>
        <source>The plan leaves %1 early, and pays its exit fee.</source>
        <translation>このプランでは%1を中途解約し、解約料を支払います。</translation>
    </message>
    <message>
        <source>Keep today’s fleet, and renew each part as it ends</source>
        <translation>現在のフリートを維持し、期限ごとに更新する</translation>
    </message>
    <message>
        <source>Do not renew %2, and pay by the hour on %1</source>
        <translation>%2は更新せず、%1の時間課金を使う</translation>
    </message>
    <message>
        <source>Use %1 until it ends, and do not renew %2</source>
        <translation>%1は終了まで使い、%2は更新しない</translation>
    </message>
    <message>
        <source>Keep and renew %1, but not %2</source>
        <translation>%1は維持して更新し、%2は更新しない</translation>
    </message>
    <message>
        <source>By the hour, with no end</source>
        <translation>時間課金、期限なし</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>%1に終了</translation>
    </message>
    <message>
        <source>Average demand</source>
        <translation>平均需要</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>ピーク需要</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>保有リソース</translation>
    </message>
    <message>
        <source>Credits expire after %1</source>
        <translation>クレジットは%1の後に失効</translation>
    </message>
    <message>
        <source>Contract terms and extra costs</source>
        <translation>契約条件と追加費用</translation>
    </message>
    <message>
        <source>GPU models and dates</source>
        <translation>GPUモデルと日程</translation>
    </message>
    <message>
        <source>Currency and invoices</source>
        <translation>通貨と請求書</translation>
    </message>
    <message>
        <source>From this month of the term</source>
        <translation>契約の何か月目から</translation>
    </message>
    <message>
        <source>Delivered in all</source>
        <translation>納入の累計</translation>
    </message>
    <message>
        <source>Share of the quoted price</source>
        <translation>見積価格に対する割合</translation>
    </message>
    <message>
        <source>Or, in place of the rows, the same change each year</source>
        <translation>または行の代わりに、毎年同じ変化率</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>支払い</translation>
    </message>
    <message>
        <source>Sum or share</source>
        <translation>金額または割合</translation>
    </message>
    <message>
        <source>If once: months after signature</source>
        <translation>一回限りの場合：契約後の月数</translation>
    </message>
    <message>
        <source>Only a sum that is paid once has a month.</source>
        <translation>月を指定できるのは一回限りの支払いだけです。</translation>
    </message>
    <message>
        <source>What we have</source>
        <translation>保有しているもの</translation>
    </message>
    <message>
        <source>The plan over time</source>
        <translation>プランの推移</translation>
    </message>
    <message>
        <source>Write a scenario file from a template or from your answers, or list the templates.</source>
        <translation>テンプレートまたは回答からシナリオファイルを書き出すか、テンプレートを一覧表示します。</translation>
    </message>
    <message>
        <source>For “guided”. %1</source>
        <translation>「guided」用。%1</translation>
    </message>
    <message>
        <source>--%1 is only for “new guided”. Change a template with --set.</source>
        <translation>--%1は「new guided」専用です。テンプレートは--setで変更してください。</translation>
    </message>
    <message>
        <source>No mix beats the other plans any more, so there is none to sign.</source>
        <translation>他のプランを上回る組み合わせがなくなったため、契約するものはありません。</translation>
    </message>
    <message>
        <source>GPUs by the hour run short</source>
        <translation>時間課金のGPUが不足</translation>
    </message>
    <message>
        <source>20% above its price of 2026-08; second-hand</source>
        <translation>2026-08の価格より20%高い（二次情報）</translation>
    </message>
    <message>
        <source>85% of the lowest on-demand price then, as for the H100</source>
        <translation>H100と同様、当時のオンデマンド最安値の85%</translation>
    </message>
    <message>
        <source>A cheaper cloud</source>
        <translation>より安いクラウド</translation>
    </message>
    <message>
        <source>As many as in a cloud</source>
        <translation>クラウドと同数</translation>
    </message>
    <message>
        <source>Later reports; second-hand</source>
        <translation>その後の報道（二次情報）</translation>
    </message>
    <message>
        <source>On demand, at list price</source>
        <translation>定価のオンデマンド</translation>
    </message>
    <message>
        <source>The seller’s page; second-hand</source>
        <translation>販売元のページ（二次情報）</translation>
    </message>
    <message>
        <source>With the usual overrun of 50%</source>
        <translation>通常の50%の超過を含む</translation>
    </message>
    <message>
        <source>Moving to another cloud, with the usual overrun of 50%</source>
        <translation>別のクラウドへの移行（通常の50%の超過を含む）</translation>
    </message>
    <message>
        <source>The average data centre, Uptime Institute; second-hand</source>
        <translation>平均的なデータセンター、Uptime Institute（二次情報）</translation>
    </message>
    <message>
        <source>Demand in the low future, against the forecast</source>
        <translation>需要が低い将来での需要（予測比）</translation>
    </message>
    <message>
        <source>Demand in the high future, against the forecast</source>
        <translation>需要が高い将来での需要（予測比）</translation>
    </message>
    <message>
        <source>Share by which demand has fallen short</source>
        <translation>需要が予測を下回った割合</translation>
    </message>
    <message>
        <source>Rent after the horizon for GPUs that are not needed</source>
        <translation>不要なGPUの評価期間後の賃料</translation>
    </message>
    <message>
        <source>GPUs of the work that moves</source>
        <translation>移行する処理のGPU数</translation>
    </message>
    <message>
        <source>Present cost if demand is low</source>
        <translation>需要が低い場合の現在価値コスト</translation>
    </message>
    <message>
        <source>Present cost if demand is high</source>
        <translation>需要が高い場合の現在価値コスト</translation>
    </message>
    <message>
        <source>Expected cost of %1</source>
        <translation>%1の期待コスト</translation>
    </message>
    <message>
        <source>Three futures, each times its chance. In all of them the first orders are signed already</source>
        <translation>3つの将来にそれぞれの確率を掛けたもの。いずれも最初の発注は契約済みです</translation>
    </message>
    <message>
        <source>Allowance for being locked in</source>
        <translation>契約に縛られることへの引当</translation>
    </message>
    <message>
        <source>The verdict is the plan with the lowest expected cost among those that meet every requirement. That is the present cost, averaged over a low, the planned and a high demand. It is a close call if the runner-up costs at most 5% more and another plan wins in over a tenth of the simulated futures. Otherwise it is robust if it wins under every standard stress and in most of those futures, and sensitive if it does not. In stresses and simulated futures the first contract or purchase is already signed, and only later ones adapt.</source>
        <translation>判定は、すべての要件を満たすプランのうち期待コストが最も低いものです。期待コストは、需要が低い場合、計画どおりの場合、高い場合の現在価値コストの平均です。次点との差が5%以下で、シミュレーションした将来の1割超で別のプランが最安になる場合は「僅差」です。それ以外は、すべての標準ストレスと大半の将来で最安なら「頑健」、そうでなければ「条件次第」です。ストレスとシミュレーションでは最初の契約や購入は締結済みで、それ以降のものだけが調整されます。</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <translation>期待コスト</translation>
    </message>
    <message>
        <source>“%1” across, and “%2” up. Hatching marks a close call, and dashed lines the rules of thumb.</source>
        <translation>横軸は「%1」、縦軸は「%2」です。斜線は僅差、破線は経験則を示します。</translation>
    </message>
    <message>
        <source>Allowance for being locked in, as of the export</source>
        <translation>契約に縛られることへの引当（エクスポート時点）</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>確実</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>独自の組み合わせ</translation>
    </message>
    <message>
        <source>Options to use together, as one more plan in the ranking. Those that are paid by the hour take the peaks in this order, and holdings are renewed.</source>
        <translation>併用する選択肢です。もう1つのプランとして順位に加わります。時間課金のものはこの順でピークを受け持ち、保有リソースは更新されます。</translation>
    </message>
    <message>
        <source>Uncertainty of the forecast</source>
        <translation>予測の不確かさ</translation>
    </message>
    <message>
        <source>How far demand could be off after a year, either way. Plans are ranked by what they cost on average over a low, the planned and a high future.</source>
        <translation>1年後の需要が上下にどれだけずれうるかです。プランは、低い将来、計画どおり、高い将来の平均コストで順位付けされます。</translation>
    </message>
    <message>
        <source>How long to wait before signing. Until then, today’s charges go on. Leave it empty, and Rackoner finds the best month that preparation and hiring allow.</source>
        <translation>契約までの待ち期間です。それまでは現行の費用が続きます。空欄にすると、準備と採用が間に合う最適な月をRackonerが探します。</translation>
    </message>
    <message>
        <source>Setup for each GPU</source>
        <translation>GPUあたりの導入費用</translation>
    </message>
    <message>
        <source>On top of the setup cost, for each GPU that the work which moves takes on average today.</source>
        <translation>導入費用に加えて、移行する処理が現在平均で使うGPU1基ごとにかかります。</translation>
    </message>
    <message>
        <source>Quotes, approval and the contract, before signature. Unless the month is typed, no signature comes sooner than this allows.</source>
        <translation>契約前の見積もり、承認、契約手続きです。月を入力しない限り、これより早く契約することはありません。</translation>
    </message>
    <message>
        <source>From opening a post until the engineer starts. Unless the month is typed, no signature comes sooner than this allows.</source>
        <translation>募集からエンジニアの着任までです。月を入力しない限り、これが間に合わない時期に契約することはありません。</translation>
    </message>
    <message>
        <source>mix lists “%1”, which is not the id of an option.</source>
        <translation>mixにある「%1」は選択肢のIDではありません。</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>最良の組み合わせ</translation>
    </message>
    <message>
        <source>Your mix</source>
        <translation>独自の組み合わせ</translation>
    </message>
    <message>
        <source>The catalog has no on-demand price for that provider and GPU model. “rackoner catalog list” shows what it has.</source>
        <translation>カタログに、その事業者とGPUモデルのオンデマンド価格はありません。内容は「rackoner catalog list」で確認できます。</translation>
    </message>
    <message>
        <source>The catalog has these on-demand prices for %1: %2.</source>
        <translation>カタログにある%1のオンデマンド価格は次のとおりです：%2。</translation>
    </message>
    <message>
        <source>Who you rent from, as the catalog names it. AWS if left out.</source>
        <translation>現在の利用先（カタログでの名前）。省略時はAWS。</translation>
    </message>
    <message>
        <source>The GPU model. H100 if left out.</source>
        <translation>GPUモデル。省略時はH100。</translation>
    </message>
    <message>
        <source>Or your average number of GPUs.</source>
        <translation>または平均GPU数。</translation>
    </message>
    <message>
        <source>What you really pay for a GPU-hour on demand.</source>
        <translation>オンデマンドの1GPU時間に実際に支払っている額。</translation>
    </message>
    <message>
        <source>The GPUs under a savings plan or a reservation.</source>
        <translation>割引プランまたは予約の対象のGPU数。</translation>
    </message>
    <message>
        <source>The months that are left on it.</source>
        <translation>その残り月数。</translation>
    </message>
    <message>
        <source>The credits that you have left.</source>
        <translation>残っているクレジット。</translation>
    </message>
    <message>
        <source>The months until they expire.</source>
        <translation>失効までの月数。</translation>
    </message>
    <message>
        <source>The GPUs that you own, if you rent none.</source>
        <translation>借りていない場合の、所有するGPU数。</translation>
    </message>
    <message>
        <source>Their age in months.</source>
        <translation>その経過月数。</translation>
    </message>
    <message>
        <source>The model that would replace them.</source>
        <translation>後継となるモデル。</translation>
    </message>
    <message>
        <source>How much of the time demand spends far from its average.</source>
        <translation>需要が平均から大きく離れている時間の割合。</translation>
    </message>
    <message>
        <source>How much demand grows in a year.</source>
        <translation>需要の年間成長率。</translation>
    </message>
    <message>
        <source>How far demand could be off after a year.</source>
        <translation>1年後の需要がどれだけずれうるか。</translation>
    </message>
    <message>
        <source>The kind of work: training or inference.</source>
        <translation>処理の種類：trainingまたはinference。</translation>
    </message>
    <message>
        <source>The isolation that the work needs: none, contract, single_tenant or own_premises.</source>
        <translation>処理に必要な分離：none、contract、single_tenant、own_premisesのいずれか。</translation>
    </message>
    <message>
        <source>Who you have to run GPUs: none, mlops or infrastructure.</source>
        <translation>GPUを運用する体制：none、mlops、infrastructureのいずれか。</translation>
    </message>
    <message>
        <source>Whether you have a facility for hardware: true or false.</source>
        <translation>ハードウェアを置く施設の有無：trueまたはfalse。</translation>
    </message>
    <message>
        <source>Give either the bill or the number of GPUs.</source>
        <translation>請求額かGPU数のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>The catalog has no price for buying that GPU model.</source>
        <translation>カタログに、そのGPUモデルの購入価格はありません。</translation>
    </message>
    <message>
        <source>This is only for those who rent their GPUs.</source>
        <translation>これはGPUを借りている場合にのみ使えます。</translation>
    </message>
    <message>
        <source>This counts only together with %1.</source>
        <translation>これは%1と一緒に指定した場合にのみ有効です。</translation>
    </message>
    <message>
        <source>The commitment alone costs about %1 a month, which is more than the bill. Give the average number of GPUs instead.</source>
        <translation>コミット契約だけで月約%1かかり、請求額を超えます。代わりに平均GPU数を指定してください。</translation>
    </message>
    <message>
        <source>At a price of 0, a bill says nothing of the GPUs. Give their average number instead.</source>
        <translation>価格が0では、請求額からGPU数はわかりません。代わりに平均GPU数を指定してください。</translation>
    </message>
    <message>
        <source>The rest of its service life, and at least a year</source>
        <translation>残りの耐用期間（最低1年）</translation>
    </message>
    <message>
        <source>Our commitment</source>
        <translation>自社のコミット契約</translation>
    </message>
    <message>
        <source>4% off for two years and 7% for three, as one seller has it</source>
        <translation>ある販売元と同じく、2年で4%、3年で7%引き</translation>
    </message>
    <message>
        <source>A small, irregular bill. Staying on demand wins: the smallest lease is a whole node, and a move to a cheaper cloud costs more than it saves in a year.</source>
        <translation>少額で不規則な請求です。オンデマンドの継続が最安です。最小のリースでも1ノード単位で、より安いクラウドへの移行は1年分の節約額より高くつきます。</translation>
    </message>
    <message>
        <source>The guides say that bare metal pays above $50,000 a month. Here it does beat the hyperscaler, but spot capacity with a cheaper cloud behind it does better still: it needs no engineer, and no term while demand is so unsure.</source>
        <translation>ガイドでは、月5万ドルを超えるとベアメタルが有利とされます。ここでも大手クラウドには勝りますが、スポットをより安いクラウドで補う方がさらに有利です。エンジニアが要らず、需要が不確かな間は期間契約も不要です。</translation>
    </message>
    <message>
        <source>Demand that is a quarter of its peak on average. Only a small base is worth a commitment, and the rest is best paid by the hour at a cheaper cloud. Moving all of it there costs little more.</source>
        <translation>平均がピークの4分の1の需要です。コミット契約に見合うのは小さなベース部分だけで、残りはより安いクラウドで時間課金にするのが最善です。すべてをそちらへ移しても、費用はわずかに増えるだけです。</translation>
    </message>
    <message>
        <source>A latency limit of 10 ms excludes the clouds, which are assumed to be 25 ms away. Managed bare metal wins, and the verdict says what the limit costs. Enter your own measured latencies.</source>
        <translation>レイテンシの上限10 msにより、25 msと仮定したクラウドは除外されます。マネージドベアメタルが最安で、判定にはこの上限の代償も示されます。実測したレイテンシを入力してください。</translation>
    </message>
    <message>
        <source>Work must stay in the EU. A cheaper cloud in the EU wins, and the verdict says what it costs to exclude the US provider. A lease of newer GPUs is next, and wins if GPUs by the hour run short.</source>
        <translation>処理はEU域内に限られます。EUのより安いクラウドが最安で、判定には米国の事業者を除外する代償も示されます。次点は新しいGPUのリースで、時間課金のGPUが不足すると最安になります。</translation>
    </message>
    <message>
        <source>Work must run on your own premises, so owning is the only eligible option. The facility is there already, and costs no colocation rent. The verdict shows what the requirement costs.</source>
        <translation>処理は自社施設で行う必要があるため、適格な選択肢は所有だけです。施設はすでにあり、コロケーション料はかかりません。判定にはこの要件の代償が示されます。</translation>
    </message>
    <message>
        <source>The guides favour managed bare metal at this size, and it wins here. Owning for four years is next, and wins if GPU prices rise. Replacing the hardware after two years costs more still.</source>
        <translation>この規模ではガイドはマネージドベアメタルを勧めており、ここでも最安です。次点は4年間の所有で、GPU価格が上がると最安になります。2年でハードウェアを更新すると、さらに高くなります。</translation>
    </message>
    <message>
        <source>Steady demand with a peak of 512 GPUs, an infrastructure team and a facility: the case in which the guides say to own. Owning beats every lease of the same GPUs. A lease of newer ones is just ahead, if they are as fast as assumed.</source>
        <translation>ピーク512 GPUの安定した需要、インフラチーム、施設がそろい、ガイドが所有を勧めるケースです。所有は同じGPUのどのリースにも勝ります。新しいGPUが仮定どおりに速ければ、そのリースがわずかに上回ります。</translation>
    </message>
    <message>
        <source>A reported move, from a GPU bill of $493,000 a month. A lease wins, and pays back within a year of today. That is later than the guides say, since it counts the planning, the staff and the months of paying for both.</source>
        <translation>月49万3千ドルのGPU請求からの、報告された移行事例です。リースが最安で、今日から1年以内に回収できます。準備、人件費、二重払いの期間を数えるため、ガイドの値より遅くなります。</translation>
    </message>
    <message>
        <source>Steady training beside bursty inference. The best plan leases for the training, and leaves the inference in the cloud. It saves less than the 30% to 45% of the guides, because today’s cloud is already a cheap one.</source>
        <translation>安定した学習と、変動の大きい推論です。最良のプランは学習用にリースし、推論はクラウドに残します。現行のクラウドがすでに安いため、節約はガイドの30%〜45%を下回ります。</translation>
    </message>
    <message>
        <source>Training on H100s, partly under a savings plan, growing inference on L40Ss, old A100s, and two campaigns. All three quotes beat staying put, and the B200 lease is ahead. The speeds and the L40S price are assumed: see the Fleet page.</source>
        <translation>一部が割引プランのH100での学習、L40Sで伸びる推論、古いA100、2つのキャンペーンです。3つの見積もりはいずれも現状維持に勝り、B200のリースが最安です。速度とL40Sの価格は仮定です。フリートのページをご覧ください。</translation>
    </message>
    <message>
        <source>Jobs of 4,096 GPUs on a year’s commitment at one sticker price, after SemiAnalysis’s example, with B300s standing in for GB300s. Failures decide: the silver tier costs about a quarter more. Their figure is 15%, but here a whole job waits for each failure to be detected and repaired.</source>
        <translation>SemiAnalysisの例にならい、同じ表示価格の1年コミットで4,096 GPUのジョブを動かします（GB300の代わりにB300）。障害が決め手で、シルバーティアは約4分の1高くなります。同社の値は15%ですが、ここでは障害の検知と修理のたびにジョブ全体が待ちます。</translation>
    </message>
    <message>
        <source>Jobs of 64 GPUs on a year’s commitment, after SemiAnalysis’s example. Small jobs lose little to failures, so the silver tier is close to gold, and the hyperscaler’s price decides. Their totals differ, since their storage prices are not public.</source>
        <translation>SemiAnalysisの例にならい、1年コミットで64 GPUのジョブを動かします。小さなジョブは障害による損失が少ないため、シルバーはゴールドに近く、大手クラウドは価格が決め手です。同社のストレージ価格は非公開のため、合計額は異なります。</translation>
    </message>
    <message>
        <source>Replicas of 8 GPUs on a year’s commitment, after SemiAnalysis’s example. A failed replica just leaves the rotation, so even eight-hour repairs hardly matter, and the price decides.</source>
        <translation>SemiAnalysisの例にならい、1年コミットで8 GPUのレプリカを動かします。故障したレプリカは振り分けから外れるだけなので、8時間の修理でもほとんど影響せず、価格が決め手です。</translation>
    </message>
    <message>
        <source>The cost of the verdict, as one input after another is changed. In another order, the steps would differ and add up to the same.</source>
        <translation>入力を1つずつ変えたときの判定のコストです。順序を変えると各段の大きさは変わりますが、合計は同じです。</translation>
    </message>
    <message>
        <source>expected cost, %1 mo</source>
        <translation>期待コスト %1か月</translation>
    </message>
    <message>
        <source>%1 as planned</source>
        <translation>計画どおりなら%1</translation>
    </message>
    <message>
        <source>If the forecast comes true, all cash over the horizon comes to %1, discounted at %2.
Demand could be %3 off after a year, so an allowance of %4 for being locked in comes on top.</source>
        <translation>予測が当たれば、評価期間の全支払いは%2で割り引いて%1です。
1年後の需要は%3ずれうるため、契約に縛られることへの引当%4が加わります。</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <comment>options in turn</comment>
        <translation>%1、次に%2</translation>
    </message>
    <message numerus="yes">
        <source>Buy %1 to keep for %n month(s) from %2</source>
        <translation>
            <numerusform>%1を購入して%2から%nか月保有</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit to %1 at %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>%2で%1を%3から%nか月コミット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 from %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>%2から%1を%3より%nか月リース</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>%1（%2）を%3から%nか月リース</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay by the hour on %1 from %2, beside what you keep</source>
        <translation>保有分に加え、%2から%1を時間課金で利用</translation>
    </message>
    <message>
        <source>Use %1 first from %2, by the hour and with no term</source>
        <translation>%2から%1を優先して時間課金で利用、期間契約なし</translation>
    </message>
    <message>
        <source>Move to %1 in %2, by the hour and with no term</source>
        <translation>%2に%1へ移行して時間課金で利用、期間契約なし</translation>
    </message>
    <message>
        <source>Extend %1 to the end of %2, and then give it up.</source>
        <translation>%1は%2末まで延長し、その後手放します。</translation>
    </message>
    <message>
        <source>Keep %1 until it ends in %2.</source>
        <translation>%1は%2の終了まで維持します。</translation>
    </message>
    <message>
        <source>Send the peaks to %1.</source>
        <translation>ピークは%1へ回します。</translation>
    </message>
    <message>
        <source>Run the work on %1.</source>
        <translation>処理は%1で実行します。</translation>
    </message>
    <message>
        <source>Send the peaks of %2 to %1.</source>
        <translation>%2のピークは%1へ回します。</translation>
    </message>
    <message>
        <source>Run %2 on %1.</source>
        <translation>%2は%1で実行します。</translation>
    </message>
    <message>
        <source>Send what finds no room there to %1.</source>
        <translation>そこに入りきらない分は%1へ回します。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Sign in %1.</source>
        <translation>%1に契約します。</translation>
    </message>
    <message>
        <source>Sign %1 in %2.</source>
        <translation>%1は%2に契約します。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>構成要素</translation>
    </message>
    <message>
        <source>Of the work</source>
        <translation>処理の割合</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>節約額</translation>
    </message>
    <message>
        <source>Sign in %1</source>
        <translation>%1に契約</translation>
    </message>
    <message>
        <source>Serves: %1</source>
        <translation>対象：%1</translation>
    </message>
    <message>
        <source>Peaks: %1</source>
        <translation>ピーク：%1</translation>
    </message>
    <message>
        <source>How demand turns out</source>
        <translation>実際の需要</translation>
    </message>
    <message>
        <source>These odds assume that demand could be %1 off after a year.</source>
        <translation>この確率は、1年後の需要が%1ずれうると仮定しています。</translation>
    </message>
    <message>
        <source>Sign %1 in %2, which is as soon as preparation and hiring allow.</source>
        <translation>%1は、準備と採用が間に合う最も早い%2に契約します。</translation>
    </message>
    <message>
        <source>As measured where you are, and by the formula elsewhere</source>
        <translation>現在地は実測値、それ以外は計算式による</translation>
    </message>
    <message>
        <source>No stress</source>
        <translation>ストレスなし</translation>
    </message>
    <message>
        <source>The cost by which plans are ranked, with the first contract or purchase already signed. ★ marks the cheapest eligible option, and regret is what an option costs more than that. Demand changes after the first third of the horizon. When GPUs run short, spot has half the capacity, and on demand costs a quarter more.</source>
        <translation>最初の契約や購入を締結済みとした、プランの順位を決めるコストです。★は適格な選択肢のうち最安のもので、後悔額はそれを上回る分です。需要は評価期間の3分の1を過ぎてから変わります。GPUが不足すると、スポットの容量は半分になり、オンデマンドは4分の1高くなります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is signed sooner than preparation and hiring allow, which is after %n month(s).</source>
        <translation>
            <numerusform>%1の契約は、準備と採用が間に合う%nか月後より前になっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 of the work runs on %2.</source>
        <translation>%2で実行されるのは処理の%1だけです。</translation>
    </message>
    <message>
        <source>Buying would not win if GPU prices moved by %1, where the plan has %2.</source>
        <translation>GPU価格の変化が%1なら、購入は最安ではなくなります（計画では%2）。</translation>
    </message>
    <message>
        <source>Buying wins at any plausible trend in GPU prices.</source>
        <translation>ありうるどのGPU価格の傾向でも、購入が最安です。</translation>
    </message>
    <message>
        <source>Buying would not win if the hardware sold for %1 of its price at the end, where the plan has %2.</source>
        <translation>最後の売却額が価格の%1なら、購入は最安ではなくなります（計画では%2）。</translation>
    </message>
    <message>
        <source>Buying wins whatever the hardware sells for at the end.</source>
        <translation>最後の売却額にかかわらず、購入が最安です。</translation>
    </message>
    <message>
        <source>Writing checkpoints at the best interval would save %1.</source>
        <translation>最適な間隔でチェックポイントを書き込むと、%1節約できます。</translation>
    </message>
    <message>
        <source>If GPUs by the hour run short, %1 wins.</source>
        <translation>時間課金のGPUが不足すると、%1が最安です。</translation>
    </message>
    <message>
        <source>The plan wins in nearly every simulated future.</source>
        <translation>このプランは、シミュレーションしたほぼすべての将来で最安です。</translation>
    </message>
    <message>
        <source>The plan wins in about %1 of 10 simulated futures.</source>
        <translation>このプランは、シミュレーションした将来の約%1割で最安です。</translation>
    </message>
    <message>
        <source>The runner-up costs at most 5% more, and another plan wins in over a tenth of the simulated futures. So things other than cost may decide.</source>
        <translation>次点との差は5%以下で、シミュレーションした将来の1割超で別のプランが最安です。コスト以外の点が決め手になりえます。</translation>
    </message>
    <message>
        <source>A standard stress would change the winner, or other plans win in most of the simulated futures.</source>
        <translation>標準ストレスのいずれかで最安が入れ替わるか、シミュレーションした将来の大半で別のプランが最安です。</translation>
    </message>
    <message>
        <source>The plan wins under every standard stress, and in most of the simulated futures.</source>
        <translation>このプランは、すべての標準ストレスと、シミュレーションした将来の大半で最安です。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a cost, and a slider’s value</comment>
        <translation>%2での%1</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>ピン留め：%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>The hardware can be up to %n month(s) old.</source>
        <translation>
            <numerusform>ハードウェアの経過期間は最大%nか月です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renew %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>%1（%2）を%3から%nか月更新</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins in %2, and until then its share runs as it does today.</source>
        <translation>%1は%2から加わり、それまでその分は現行どおりに実行します。</translation>
    </message>
    <message>
        <source>Cost as planned</source>
        <translation>計画どおりのコスト</translation>
    </message>
    <message>
        <source>Under contract: ±10% in a year</source>
        <translation>契約済み：1年で±10%</translation>
    </message>
    <message>
        <source>As usual: ±25% in a year</source>
        <translation>通常：1年で±25%</translation>
    </message>
    <message>
        <source>A young company: ±40% in a year</source>
        <translation>若い会社：1年で±40%</translation>
    </message>
    <message>
        <source>Run the rest, which is most of the work, on %1.</source>
        <translation>処理の大半を占める残りは%1で実行します。</translation>
    </message>
    <message>
        <source>Run the rest of %2 on %1.</source>
        <translation>%2の残りは%1で実行します。</translation>
    </message>
    <message>
        <source>Their currency, if the list does not say.</source>
        <translation>価格表に記載がない場合の通貨です。</translation>
    </message>
    <message>
        <source>Whether a listed discount is in the price already.</source>
        <translation>記載された値引きが価格に反映済みかどうかを指定します。</translation>
    </message>
    <message>
        <source>The unit of terms that are bare numbers.</source>
        <translation>数値のみの契約期間の単位です。</translation>
    </message>
    <message>
        <source>What to take beside demand: price, storage, egress, jobs, trend, uncertainty, or none.</source>
        <translation>需要のほかに取り込む項目です。price、storage、egress、jobs、trend、uncertainty、または none を指定します。</translation>
    </message>
    <message>
        <source>How use moves within a day, for rows that are daily or longer.</source>
        <translation>行が1日以上の単位の場合の、1日の中での使用量の変動です。</translation>
    </message>
    <message>
        <source>How the GPUs were paid for, if the files do not say.</source>
        <translation>ファイルに記載がない場合の、GPUの支払い方法です。</translation>
    </message>
    <message>
        <source>The last month of commitments whose end the bill lacks.</source>
        <translation>請求データに終了時期がないコミット契約の最終月です。</translation>
    </message>
    <message>
        <source>A GPU-hour’s price under commitments whose cost the bill lacks.</source>
        <translation>請求データに費用がないコミット契約での、GPU時間の単価です。</translation>
    </message>
    <message>
        <source>What OpenCost charged for a GPU-hour, if its file has only costs.</source>
        <translation>OpenCostのファイルにコストしかない場合の、OpenCostが適用したGPU時間の単価です。</translation>
    </message>
    <message>
        <source>Print a query that reduces a large bill, and import nothing.</source>
        <translation>大きな請求データを集約するクエリを出力します。インポートは行いません。</translation>
    </message>
    <message>
        <source>--commitment-end takes a month such as 2027-03.</source>
        <translation>--commitment-end には 2027-03 のような年月を指定してください。</translation>
    </message>
    <message>
        <source>The bill’s prices and commitments are not taken without --take price.</source>
        <translation>--take price を指定しないと、請求データの単価とコミット契約は取り込まれません。</translation>
    </message>
    <message>
        <source>The one sheet of a workbook to read.</source>
        <translation>ブックのうち、読み込むシートを1つ指定します。</translation>
    </message>
    <message>
        <source>--%1 takes the price of a GPU-hour, such as 2.50.</source>
        <translation>--%1 には 2.50 のようなGPU時間の単価を指定してください。</translation>
    </message>
    <message>
        <source>Dense 16-bit TFLOPS against an H100; second-hand</source>
        <translation>H100比の密な16ビットTFLOPS（二次情報）</translation>
    </message>
    <message>
        <source>NVIDIA’s data sheet; second-hand</source>
        <translation>NVIDIAのデータシート（二次情報）</translation>
    </message>
    <message>
        <source>Sent out in a replay of the log</source>
        <translation>ログの再現で外部に送った分</translation>
    </message>
    <message>
        <source>Your own jobs, first come, first served, with no queue</source>
        <translation>自社のジョブ（先着順、キュー待ちなし）</translation>
    </message>
    <message>
        <source>Little-used GPU models were left out.</source>
        <translation>使用量の少ないGPUモデルは除きました。</translation>
    </message>
    <message>
        <source>“%1” was last used on %2, so the average mixes an earlier fleet with today’s. Choose the first day that counts.</source>
        <translation>「%1」の最終使用日は%2のため、平均には以前のフリートと現在のフリートが混在しています。集計の開始日を選択してください。</translation>
    </message>
    <message>
        <source>The rows are daily or longer, so they say nothing about the peak. Say how use moves within a day.</source>
        <translation>行が1日以上の単位のため、ピークがわかりません。1日の中で使用量がどう変動するかを指定してください。</translation>
    </message>
    <message>
        <source>%1 work</source>
        <comment>a GPU model</comment>
        <translation>%1での処理</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a workload, and a GPU model</comment>
        <translation>%2での%1</translation>
    </message>
    <message>
        <source>From the pattern that you chose</source>
        <translation>選択したパターンに基づく値</translation>
    </message>
    <message>
        <source>Its peak was not measured, and follows from an assumed pattern.</source>
        <translation>ピークは実測値ではなく、仮定したパターンから求めています。</translation>
    </message>
    <message>
        <source>Nothing says how fast its GPUs are beside others, so it stays on them until you enter its speeds.</source>
        <translation>ほかのGPUと比べた速度がわからないため、速度を入力するまでは現在のGPUで実行するものとします。</translation>
    </message>
    <message>
        <source>%1 is in use today, and the files do not show it. Say whether their demand replaces its work or is added to it.</source>
        <translation>%1は現在利用中ですが、ファイルには含まれていません。ファイルの需要でその処理を置き換えるか、追加するかを指定してください。</translation>
    </message>
    <message>
        <source>%1 is no longer taken to be in use, since the files do not show it.</source>
        <translation>%1はファイルに含まれていないため、利用中ではないものとしました。</translation>
    </message>
    <message>
        <source>It is not in the bill</source>
        <translation>請求データに含まれていません</translation>
    </message>
    <message>
        <source>Prices and commitments</source>
        <translation>単価とコミット契約</translation>
    </message>
    <message>
        <source>How sure the forecast is</source>
        <translation>予測の確かさ</translation>
    </message>
    <message>
        <source>The same all day</source>
        <translation>終日一定</translation>
    </message>
    <message>
        <source>Waves: peaks of 1.5 times the average</source>
        <translation>波状：ピークは平均の1.5倍</translation>
    </message>
    <message>
        <source>Bursts: peaks of 3 times the average</source>
        <translation>バースト：ピークは平均の3倍</translation>
    </message>
    <message>
        <source>%1s</source>
        <comment>a GPU model</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>The files do not say how the %1 were paid for, at %2 a GPU-hour. A commitment’s price is not to be had on demand.</source>
        <translation>%1（GPU時間あたり%2）の支払い方法がファイルに記載されていません。コミット契約の単価は、オンデマンドでは利用できません。</translation>
    </message>
    <message>
        <source>Neither the scenario nor the catalog has a price for %1, and they cannot be counted as other GPUs. Add an option with them, or leave them out.</source>
        <translation>シナリオにもカタログにも%1の価格がなく、ほかのGPUに換算することもできません。このGPUを使う選択肢を追加するか、対象から除いてください。</translation>
    </message>
    <message>
        <source>From the usual discount on what was paid</source>
        <translation>支払額と一般的な値引き率から算出</translation>
    </message>
    <message>
        <source>The %1 ran under a commitment (%2), and the bill does not say when it ends. Give its last month.</source>
        <translation>%1はコミット契約（%2）で稼働していましたが、請求データに終了時期がありません。最終月を指定してください。</translation>
    </message>
    <message>
        <source>The %1 ran under a commitment (%2), and the bill does not show what a GPU-hour costs under it. Give that price, or export amortized costs.</source>
        <translation>%1はコミット契約（%2）で稼働していましたが、請求データにその契約でのGPU時間の単価がありません。単価を指定するか、償却コストをエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a GPU model, and the way of paying</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The bill does not show the size of its commitment, which is taken to be the most that it covered.</source>
        <translation>請求データにコミット契約の規模がないため、契約が適用された最大量を規模とみなします。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in use today: %2 at %3, with %n month(s) left.</source>
        <translation>
            <numerusform>%1は現在利用中です：%2、単価%3、残り%nか月。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paid for around the clock, and %2 of it goes unused.</source>
        <translation>%1は24時間分の料金がかかりますが、その%2は未使用です。</translation>
    </message>
    <message>
        <source>Its bill shows the spot hours that were had, and not the times when there were none. Spot may become scarcer and dearer.</source>
        <translation>請求データには確保できたスポットの時間だけが載り、確保できなかった時間は載りません。スポットは今後、確保しにくくなり、値上がりする可能性があります。</translation>
    </message>
    <message>
        <source>The price of each way of paying, and any commitments</source>
        <translation>支払い方法ごとの単価と、コミット契約（ある場合）</translation>
    </message>
    <message>
        <source>That is the whole bill’s, and may have nothing to do with the GPUs.</source>
        <translation>これは請求全体の値で、GPUとは無関係の可能性があります。</translation>
    </message>
    <message>
        <source>Demand could be %1 off after a year</source>
        <translation>需要は1年後に%1ずれる可能性あり</translation>
    </message>
    <message>
        <source>That is how far it has wandered so far.</source>
        <translation>これまでの変動幅に基づく値です。</translation>
    </message>
    <message>
        <source>In Reports, group by date and SKU. Or export the bill to BigQuery.</source>
        <translation>「レポート」で日付とSKUでグループ化してください。または、請求データをBigQueryにエクスポートしてください。</translation>
    </message>
    <message>
        <source>Download the usage and charges, or export the cost details.</source>
        <translation>使用量と料金をダウンロードするか、コストの詳細をエクスポートしてください。</translation>
    </message>
    <message>
        <source>Export it again with all columns.</source>
        <translation>すべての列を含めてエクスポートし直してください。</translation>
    </message>
    <message>
        <source>This file (%1) lacks a column: %2. %3</source>
        <translation>このファイル（%1）には次の列がありません：%2。%3</translation>
    </message>
    <message>
        <source>All rows are dated %1, and could stand for that day or its month. Export several months, or by the day or the hour.</source>
        <translation>すべての行の日付が%1で、その日の分とも、その月の分とも読めます。複数の月をエクスポートするか、日単位または時間単位でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The bill has %1 for machines that hold %2 GPUs, and no row that is known to be those GPUs. Export it with all of its rows, or add the GPUs’ row as an instance type.</source>
        <translation>請求データには%2 GPU搭載マシンの費用%1がありますが、そのGPU自体とわかる行がありません。すべての行を含めてエクスポートするか、GPUの行をインスタンスタイプとして追加してください。</translation>
    </message>
    <message>
        <source>Its price leaves out what was paid in advance.</source>
        <translation>単価に前払い分は含まれていません。</translation>
    </message>
    <message>
        <source>Its price leaves out discounts that name no GPU, so it may be too high.</source>
        <translation>対象のGPUが記載されていない値引きを含まないため、単価は実際より高い可能性があります。</translation>
    </message>
    <message>
        <source>Some GPU rows have no cost, so the bill gives no price.</source>
        <translation>コストのないGPUの行があるため、請求データから単価はわかりません。</translation>
    </message>
    <message>
        <source>The bill does not show how many hours a capacity block’s fee pays for. The price is right only if it covers the whole block.</source>
        <translation>キャパシティブロックの料金が何時間分かは、請求データからわかりません。単価が正しいのは、請求データがブロック全体を含む場合だけです。</translation>
    </message>
    <message>
        <source>The bill does not show what %1 under a reservation or a savings plan cost. Export amortized costs to have that.</source>
        <translation>予約または割引プランの対象の%1について、請求データに費用がありません。費用を得るには、償却コストをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Its price leaves out the machines that hold the GPUs.</source>
        <translation>単価にGPU搭載マシンの費用は含まれていません。</translation>
    </message>
    <message>
        <source>Instances of a type that is not known are missing from it.</source>
        <translation>タイプが不明なインスタンスは含まれていません。</translation>
    </message>
    <message>
        <source>It includes capacity that was reserved and stood idle.</source>
        <translation>予約されたまま使われなかった容量を含みます。</translation>
    </message>
    <message>
        <source>This download from AWS Cost Explorer has no hours by instance type. In Cost Explorer, group by instance type, filter by the usage type group “EC2: Running Hours”, and choose amortized costs. Or export a Cost and Usage Report.</source>
        <translation>AWS Cost Explorerからダウンロードしたこのファイルには、インスタンスタイプ別の時間数がありません。Cost Explorerで、インスタンスタイプでグループ化し、使用タイプグループ「EC2: Running Hours」で絞り込み、償却コストを選択してください。または、Cost and Usage Reportをエクスポートしてください。</translation>
    </message>
    <message>
        <source>It and %1 have the same GPU-hours in different rows, like two versions of one bill. Import only the later one. If they do show different GPUs, add them.</source>
        <translation>このファイルと%1には、同じ請求データの2つの版のように、同じGPU時間が異なる行で載っています。新しいほうだけをインポートしてください。実際に別々のGPUであれば、合算してください。</translation>
    </message>
    <message>
        <source>This JSON is from none of Prometheus, sacct, OpenCost and Google Cloud’s billing export. Save its rows as CSV.</source>
        <translation>このJSONは、Prometheus、sacct、OpenCost、Google Cloudの請求データのエクスポートのいずれでもありません。行をCSVで保存してください。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>解釈</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) were ignored: %1</source>
        <translation>
            <numerusform>%n列を無視しました：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” holds formulas whose results were never stored. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>「%1」には、計算結果が保存されていない数式があります。ブックを表計算ソフトで開き、保存し直してください。</translation>
    </message>
    <message>
        <source>Already in the price</source>
        <translation>価格に反映済み</translation>
    </message>
    <message>
        <source>To be taken off</source>
        <translation>価格から差し引く</translation>
    </message>
    <message>
        <source>List of GPUs</source>
        <translation>GPUの一覧</translation>
    </message>
    <message>
        <source>Service tier</source>
        <translation>サービス区分</translation>
    </message>
    <message>
        <source>Telling rows apart</source>
        <translation>行の識別</translation>
    </message>
    <message>
        <source>Time of submission</source>
        <translation>投入日時</translation>
    </message>
    <message>
        <source>Time suspended</source>
        <translation>一時停止時間</translation>
    </message>
    <message>
        <source>What was bought</source>
        <translation>購入内容</translation>
    </message>
    <message>
        <source>Type of charge</source>
        <translation>料金の種類</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Way of paying</source>
        <translation>支払い方法</translation>
    </message>
    <message>
        <source>Whether GPUs were held</source>
        <translation>GPU確保の有無</translation>
    </message>
    <message>
        <source>It holds no table.</source>
        <translation>表が含まれていません。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 GB. Reduce the bill where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.</source>
        <translation>内容が上限の%1 GBを超えています。RackonerのAthena、BigQuery、DuckDB用のクエリのいずれかを使い、保存先で請求データを集約してください。</translation>
    </message>
    <message>
        <source>Durations are bare numbers, such as “%1”, and nothing in the file gives their unit.</source>
        <translation>所要時間が「%1」のような数値のみで、ファイルの内容からは単位がわかりません。</translation>
    </message>
    <message numerus="yes">
        <source>Of the workbook’s %n sheet(s), these were read: %1.</source>
        <translation>
            <numerusform>ブックの%n枚のシートのうち、次を読み込みました：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more sheets than the limit of %L1.</source>
        <translation>シートの数が上限の%L1枚を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) with no start and no submission were already running when the log began, and count from there.</source>
        <translation>
            <numerusform>開始日時も投入日時もない%Ln件のジョブは、ログの開始時にすでに実行中だったため、その時点から数えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No job ends before %1, so the log may only list what was running then. Export a period of several weeks.</source>
        <translation>%1より前に終了したジョブがないため、ログにはその時点で実行中のジョブしかない可能性があります。数週間分をエクスポートしてください。</translation>
    </message>
    <message>
        <source>Its log lists little more than the jobs of one moment, so it is too low.</source>
        <translation>ログにはほぼ一時点のジョブしかないため、需要は実際より少なくなっています。</translation>
    </message>
    <message>
        <source>The log begins on %1. Before that it has only jobs that were still running then, so that time does not count.</source>
        <translation>ログの開始日は%1です。それより前は、その時点でまだ実行中だったジョブしかないため、集計に含めません。</translation>
    </message>
    <message>
        <source>“%1” and “%2” give different GPU-hours, first in line %3. Choose the one that counts.</source>
        <translation>「%1」と「%2」でGPU時間が異なります（最初は%3行目）。使用する列を選択してください。</translation>
    </message>
    <message>
        <source>Rows end on a date with no time of day. That day counts, to its end.</source>
        <translation>行の終了が時刻のない日付です。その日の終わりまでを数えます。</translation>
    </message>
    <message>
        <source>Jobs have no start and no run time, so each counts from its submission. Time in the queue counts as use.</source>
        <translation>ジョブに開始日時も実行時間もないため、投入時から数えます。キュー待ちの時間も使用として数えます。</translation>
    </message>
    <message>
        <source>It includes time that jobs spent in the queue, so it may be too high.</source>
        <translation>ジョブのキュー待ちの時間を含むため、需要は実際より多い可能性があります。</translation>
    </message>
    <message>
        <source>MIG slices count as their share of the GPU: on an H100, 3g.40gb is 3 of 7 parts.</source>
        <translation>MIGのスライスは、GPUに占める割合で数えます。H100では、3g.40gb は7分の3です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on gres/shard or gres/mps, and were left out. The log does not say how much of a GPU those are.</source>
        <translation>
            <numerusform>gres/shard または gres/mps で実行された%Ln件のジョブを除きました。それがGPUの何割に当たるかは、ログからわかりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs that shared a GPU are missing from it, so it is too low.</source>
        <translation>GPUを共有したジョブを含まないため、需要は実際より少なくなっています。</translation>
    </message>
    <message>
        <source>No job in a log has GPUs. Slurm records them only if AccountingStorageTRES in slurm.conf lists gres/gpu.</source>
        <translation>GPUを使うジョブが1件もないログがあります。SlurmがGPUを記録するのは、slurm.conf の AccountingStorageTRES に gres/gpu がある場合だけです。</translation>
    </message>
    <message>
        <source>ReqGRES is for each node, and the log has no column NNodes.</source>
        <translation>ReqGRES はノードあたりの値ですが、ログに NNodes 列がありません。</translation>
    </message>
    <message>
        <source>It counts GPUs only while they were busy, so real demand is higher.</source>
        <translation>GPUがビジーだった時間だけを数えているため、実際の需要はこれより多くなります。</translation>
    </message>
    <message>
        <source>It was measured over only %1.</source>
        <translation>実測した期間は%1しかありません。</translation>
    </message>
    <message>
        <source>It leaves out the time before the first GPU and after the last.</source>
        <translation>GPUを最初に使う前と最後に使った後の期間は含まれていません。</translation>
    </message>
    <message>
        <source>The first weeks of its log were far quieter than the rest.</source>
        <translation>ログの最初の数週間は、残りに比べて使用量が大幅に少なくなっています。</translation>
    </message>
    <message>
        <source>Nothing was recorded for %1 of the time.</source>
        <translation>期間の%1には記録がありません。</translation>
    </message>
    <message>
        <source>It counts a gap of %1 as idle.</source>
        <translation>%1の空白期間をアイドルとして数えています。</translation>
    </message>
    <message>
        <source>The rows are daily or longer, which hides the peak and the utilization. Export by the hour if you can.</source>
        <translation>行が1日以上の単位のため、ピークと稼働率がわかりません。可能であれば時間単位でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The cluster may have been full, with work waiting, so demand may be higher.</source>
        <translation>クラスターに空きがなく処理が待たされていた可能性があるため、需要はこれより多いかもしれません。</translation>
    </message>
    <message>
        <source>These figures add up GPUs of several models: %1. In a scenario, each is a workload of its own.</source>
        <translation>これらの数値は、複数のモデルのGPUの合計です：%1。シナリオでは、それぞれが別のワークロードになります。</translation>
    </message>
    <message>
        <source>The machines that hold the %1s</source>
        <comment>a GPU model</comment>
        <translation>%1搭載マシン</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a GPU model, and the way of paying</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>At least: the busiest row’s average</source>
        <translation>下限値：使用量が最大の行の平均</translation>
    </message>
    <message>
        <source>Where the bill’s money went</source>
        <translation>請求額の内訳</translation>
    </message>
    <message>
        <source>It is no price list. A table of quotes needs a column of GPU models, and one with the price of a GPU or a node as a number.</source>
        <translation>これは価格表ではありません。見積もりの表には、GPUモデルの列と、GPUまたはノードの価格を数値で記した列が必要です。</translation>
    </message>
    <message>
        <source>Several columns could be “%1”. Choose one of: %2.</source>
        <translation>「%1」に当たりそうな列が複数あります。次から1つ選択してください：%2。</translation>
    </message>
    <message>
        <source>The terms are bare numbers up to %1, which could be months or years.</source>
        <translation>契約期間が%1以下の数値のみで、月数とも年数とも読めます。</translation>
    </message>
    <message>
        <source>In line %1, “%2” could be the GPUs of one node or of all. Choose it as the GPUs if they are one node’s, or else add a column “GPUs per node”.</source>
        <translation>%1行目の「%2」は、1ノードのGPU数とも全体のGPU数とも読めます。1ノード分ならGPUの列として選択し、そうでなければ「GPUs per node」列を追加してください。</translation>
    </message>
    <message>
        <source>The currency in line %1 cannot be read. Choose the file’s encoding, such as windows-1252.</source>
        <translation>%1行目の通貨を読み取れません。windows-1252 など、ファイルの文字コードを選択してください。</translation>
    </message>
    <message>
        <source>The currency in line %1 could be one of several. Give its code.</source>
        <translation>%1行目の通貨には複数の候補があります。通貨コードを指定してください。</translation>
    </message>
    <message>
        <source>Line %1 has a discount beside its price. Say whether it is already in the price.</source>
        <translation>%1行目には、価格のほかに値引きがあります。価格に反映済みかどうかを指定してください。</translation>
    </message>
    <message>
        <source>The price in line %1 is for a node, and nothing says how many GPUs that has. Add a column “GPUs per node”.</source>
        <translation>%1行目の価格はノードあたりですが、ノードのGPU数がわかりません。「GPUs per node」列を追加してください。</translation>
    </message>
    <message>
        <source>Prices that do not say so were taken to be for one GPU, and for an hour.</source>
        <translation>単位の記載がない価格は、GPU 1基・1時間あたりとみなしました。</translation>
    </message>
    <message>
        <source>The price in line %1 names no currency, and is too high to be in US dollars. Give its currency.</source>
        <translation>%1行目の価格には通貨の記載がなく、米ドルとしては高すぎます。通貨を指定してください。</translation>
    </message>
    <message>
        <source>It leaves out “%1”</source>
        <translation>「%1」は含まれていません</translation>
    </message>
    <message>
        <source>OpenCost’s CSV does not say how long each pod ran, and its costs show that not all ran the whole day. Import the JSON of its allocation API, or give the price that it charged for a GPU-hour. That is %1 if the dearest pod ran all day.</source>
        <translation>OpenCostのCSVには各Podの実行時間がなく、コストを見ると、終日は実行されていないPodがあります。Allocation APIのJSONをインポートするか、OpenCostが適用したGPU時間の単価を指定してください。最も高額なPodが終日実行されていた場合、単価は%1です。</translation>
    </message>
    <message>
        <source>OpenCost’s CSV does not say how long each pod ran, and this one has no GPU costs to tell it by. Import the JSON of its allocation API.</source>
        <translation>OpenCostのCSVには各Podの実行時間がなく、このファイルには手がかりとなるGPUのコストもありません。Allocation APIのJSONをインポートしてください。</translation>
    </message>
    <message>
        <source>Kubernetes keeps a finished pod’s requests until the pod is deleted. If yours stay, query only those whose kube_pod_status_phase is Running.</source>
        <translation>Kubernetesは、終了したPodのリクエストを、Podが削除されるまで保持します。Podが残る環境では、kube_pod_status_phase が Running のものだけをクエリしてください。</translation>
    </message>
    <message>
        <source>It may include pods that had finished, and so be too high.</source>
        <translation>終了済みのPodが含まれ、需要が実際より多くなっている可能性があります。</translation>
    </message>
    <message>
        <source>Its rows are of several metrics, such as “%1” and “%2”, which cannot be added up. Export one of them.</source>
        <translation>「%1」や「%2」など、合算できない複数のメトリクスの行があります。いずれか1つをエクスポートしてください。</translation>
    </message>
    <message>
        <source>It takes a series that names no GPU to be of one GPU.</source>
        <translation>GPU名のない系列は、GPU 1基分とみなしています。</translation>
    </message>
    <message>
        <source>Several files have other values for the same times, so they show different GPUs, and were added up.</source>
        <translation>複数のファイルで同じ時刻の値が異なるため、別々のGPUとみなして合算しました。</translation>
    </message>
    <message>
        <source>Some rows or columns are named like a total, but the others do not add up to them. Import either the total or its parts.</source>
        <translation>合計を表す名前の行または列がありますが、ほかを足した値と一致しません。合計か内訳のどちらかをインポートしてください。</translation>
    </message>
    <message>
        <source>“%1” may or may not be “%2”. Choose it if it is, or else another column.</source>
        <translation>「%1」が「%2」に当たるかどうか判別できません。当たる場合はその列を、そうでなければ別の列を選択してください。</translation>
    </message>
    <message>
        <source>A time of day needs one column with its date. Choose both among: %1.</source>
        <translation>時刻には、対応する日付の列が1つ必要です。次から両方を選択してください：%1。</translation>
    </message>
    <message>
        <source>“%1” looks like the time that jobs asked for, and not the time that they ran. Export their run time or their end. If it is the time that they ran, choose it as the duration.</source>
        <translation>「%1」は、ジョブの実行時間ではなく、要求した時間のようです。実行時間か終了日時をエクスポートしてください。実際の実行時間であれば、所要時間の列として選択してください。</translation>
    </message>
    <message>
        <source>These columns hold percentages, and do not name a GPU: %1. Say so if each is how busy one GPU was.</source>
        <translation>次の列はパーセント値ですが、GPU名がありません：%1。各列がGPU 1基のビジー率であれば、そのように指定してください。</translation>
    </message>
    <message>
        <source>“%1” and “%2” do not agree. Choose the one that counts.</source>
        <translation>「%1」と「%2」が一致しません。使用する列を選択してください。</translation>
    </message>
    <message>
        <source>“%1” is for each of several things, and no column is named like their number. Choose the one to multiply by, or none.</source>
        <translation>「%1」は何かの1つあたりの値ですが、その個数を表す名前の列がありません。掛け合わせる列を選択するか、なしを指定してください。</translation>
    </message>
    <message>
        <source>“%1” could be a whole job’s, or for each of its “%2”. Choose “%2” as the nodes to multiply by, or none.</source>
        <translation>「%1」は、ジョブ全体の値とも、「%2」の1つあたりの値とも読めます。掛け合わせるノード数として「%2」を選択するか、なしを指定してください。</translation>
    </message>
    <message>
        <source>“%1” holds money, and no column is named like GPUs or their hours. Export the usage too, or the detailed bill.</source>
        <translation>「%1」は金額で、GPU数やGPU時間を表す名前の列がありません。使用量も含めてエクスポートするか、請求の明細をエクスポートしてください。</translation>
    </message>
    <message>
        <source>No column is named like a start or a time. Choose it.</source>
        <translation>開始日時や時刻を表す名前の列がありません。列を選択してください。</translation>
    </message>
    <message>
        <source>“%1” is a running total. Add a column with what was used in each row’s own period.</source>
        <translation>「%1」は累計です。各行の期間だけの使用量を示す列を追加してください。</translation>
    </message>
    <message>
        <source>No column holds a number of GPUs. Add one.</source>
        <translation>GPU数の列がありません。追加してください。</translation>
    </message>
    <message>
        <source>Rows that could not be used were left out, so it may be too low.</source>
        <translation>使用できない行を除いたため、需要は実際より少ない可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with an end but no start were left out, as jobs that never ran. If they were already running when the log began, fill in its beginning as their start.</source>
        <translation>
            <numerusform>終了日時はあるものの開始日時がない%Ln行を、実行されなかったジョブとして除きました。ログの開始時にすでに実行中だった場合は、ログの開始時点を開始日時として入力してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>PBS accounting log</source>
        <translation>PBSアカウンティングログ</translation>
    </message>
    <message>
        <source>AWS Cost Explorer</source>
        <translation>AWS Cost Explorer</translation>
    </message>
    <message>
        <source>Oracle Cloud cost report</source>
        <translation>Oracle Cloudコストレポート</translation>
    </message>
    <message>
        <source>OpenCost allocations</source>
        <translation>OpenCostの割り当てデータ</translation>
    </message>
    <message>
        <source>Steps and other records of a job</source>
        <translation>ジョブのステップなどの記録</translation>
    </message>
    <message>
        <source>No start</source>
        <translation>開始日時なし</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>記載なし</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>予約</translation>
    </message>
    <message>
        <source>Capacity block</source>
        <translation>キャパシティブロック</translation>
    </message>
    <message>
        <source>GPUs’ machines</source>
        <translation>GPU搭載マシン</translation>
    </message>
    <message>
        <source>Unused commitments</source>
        <translation>未使用のコミット</translation>
    </message>
    <message>
        <source>Licences and service fees on GPUs</source>
        <translation>GPUのライセンス料とサービス料</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>その他すべて</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>税金</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>週</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>This is a Parquet, Avro or Arrow file. Reduce the bill to CSV where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.</source>
        <translation>これはParquet、Avro、Arrowのいずれかのファイルです。RackonerのAthena、BigQuery、DuckDB用のクエリのいずれかを使い、保存先で請求データをCSVに集約してください。</translation>
    </message>
    <message>
        <source>This is a 7z, RAR or LZ4 archive. Unpack it first.</source>
        <translation>これは7z、RAR、LZ4のいずれかの圧縮ファイルです。先に展開してください。</translation>
    </message>
    <message>
        <source>This is a picture. Export the numbers behind it as CSV.</source>
        <translation>これは画像です。元の数値をCSVでエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is a database. Export its table as CSV.</source>
        <translation>これはデータベースです。テーブルをCSVでエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is a web page or XML. If it shows a table, open it in a spreadsheet and save it as CSV.</source>
        <translation>これはWebページまたはXMLです。表が含まれている場合は、表計算ソフトで開き、CSVで保存してください。</translation>
    </message>
    <message>
        <source>This is a report from sreport, which has totals and no jobs, and so shows no peak. Run this instead: %1</source>
        <translation>これは sreport のレポートで、合計のみでジョブがないため、ピークがわかりません。代わりに次を実行してください：%1</translation>
    </message>
    <message>
        <source>This comes from squeue or sinfo, which show one moment and no history. Run this instead: %1</source>
        <translation>これは squeue または sinfo の出力で、一時点の状態のみで履歴がありません。代わりに次を実行してください：%1</translation>
    </message>
    <message>
        <source>This comes from qstat, which shows one moment and no history. Import the folder server_priv/accounting instead.</source>
        <translation>これは qstat の出力で、一時点の状態のみで履歴がありません。代わりに server_priv/accounting フォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>This is nvidia-smi’s screen, or dmon’s without dates. Run this instead: %1</source>
        <translation>これは nvidia-smi の画面出力、または日付のない dmon の出力です。代わりに次を実行してください：%1</translation>
    </message>
    <message>
        <source>These are an exporter’s metrics at one moment, which is no history. Query a range of them from Prometheus.</source>
        <translation>これはエクスポーターの一時点のメトリクスで、履歴ではありません。Prometheusで範囲クエリを実行してください。</translation>
    </message>
    <message>
        <source>This is an answer of Cost Explorer’s API. Download the CSV from Cost Explorer’s page, or export a Cost and Usage Report.</source>
        <translation>これはCost ExplorerのAPIの応答です。Cost ExplorerのページからCSVをダウンロードするか、Cost and Usage Reportをエクスポートしてください。</translation>
    </message>
    <message>
        <source>What is uncertain</source>
        <translation>不確かな点</translation>
    </message>
    <message>
        <source>What a reader should know about this demand. An import fills it in, and it is shown with the verdict and in the report.</source>
        <translation>この需要について読み手が知っておくべきことです。インポート時に入力され、判定とともに、またレポートにも表示されます。</translation>
    </message>
    <message>
        <source>Nothing noted</source>
        <translation>記載なし</translation>
    </message>
    <message>
        <source>It must list as many shares in over as in sent_out, and at most %1. Both rise from above 0 towards 1, and sent_out is never the smaller.</source>
        <translation>over と sent_out には同じ数（最大%1件）の割合が必要です。どちらも0より大きい値から1に向かって増加し、sent_out が over を下回ってはいけません。</translation>
    </message>
    <message>
        <source>About the demand of %1: %2</source>
        <translation>%1の需要について：%2</translation>
    </message>
    <message>
        <source>For a bill that is very large, or in Parquet:</source>
        <translation>請求データが非常に大きい場合やParquet形式の場合：</translation>
    </message>
    <message>
        <source>Query for %1…</source>
        <translation>%1用のクエリ…</translation>
    </message>
    <message>
        <source>Other schedulers</source>
        <translation>その他のスケジューラー</translation>
    </message>
    <message>
        <source>The JSON of sacct, the accounting logs of PBS, OpenCost’s CSV or JSON, and Run:ai’s tables.</source>
        <translation>sacct のJSON、PBSのアカウンティングログ、OpenCostのCSVまたはJSON、Run:aiの表です。</translation>
    </message>
    <message>
        <source>FOCUS, or the detailed bill of AWS, Azure, Google Cloud or Oracle Cloud, as CSV. Export by the hour if you can, with amortized costs. Downloads from Cost Explorer and the like will do, but show no peak.</source>
        <translation>FOCUS、またはAWS、Azure、Google Cloud、Oracle Cloudの請求の明細（CSV）です。可能であれば、償却コストを含めて時間単位でエクスポートしてください。Cost Explorerなどからのダウンロードも使えますが、ピークはわかりません。</translation>
    </message>
    <message>
        <source>CSV or .xlsx, with a row for each job (start, end or duration, GPUs) or for each moment (time, GPUs). Where the columns are not clear, you are asked.</source>
        <translation>ジョブごと（開始、終了または所要時間、GPU数）または時点ごと（時刻、GPU数）に1行のCSVか .xlsx です。列の意味が不明確な場合は確認します。</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Logs, bills and tables (%1)</source>
        <translation>ログ、請求データ、表 (%1)</translation>
    </message>
    <message>
        <source>Billed, but not for these hours</source>
        <translation>この期間以外の分の請求</translation>
    </message>
    <message>
        <source>The cash on hand is still what you entered. Bring it up to date.</source>
        <translation>手元資金は入力時のままです。最新の額に更新してください。</translation>
    </message>
    <message>
        <source>Vendors’ currency 15% dearer</source>
        <translation>ベンダーの通貨が15%上昇</translation>
    </message>
    <message>
        <source>Vendors’ currency 15% cheaper</source>
        <translation>ベンダーの通貨が15%下落</translation>
    </message>
    <message>
        <source>Bank loan</source>
        <translation>銀行借入</translation>
    </message>
    <message>
        <source>Finance lease</source>
        <translation>ファイナンス・リース</translation>
    </message>
    <message>
        <source>United States: 26% with states, deducted at once</source>
        <translation>米国：州税込みで26%、即時償却</translation>
    </message>
    <message>
        <source>United Kingdom: 25%, deducted at once</source>
        <translation>英国：25%、即時償却</translation>
    </message>
    <message>
        <source>Germany: 29.8% with trade tax, over three years</source>
        <translation>ドイツ：営業税込みで29.8%、3年償却</translation>
    </message>
    <message>
        <source>France: 25%, over three years</source>
        <translation>フランス：25%、3年償却</translation>
    </message>
    <message>
        <source>Japan: 31.52% in Tokyo, declining over five years</source>
        <translation>日本：東京で31.52%、5年の定率法</translation>
    </message>
    <message>
        <source>No profit yet, so no tax is saved</source>
        <translation>まだ利益がなく、節税効果なし</translation>
    </message>
    <message>
        <source>A preset; second-hand. Ask your accountant</source>
        <translation>プリセット（二次情報）。税理士に確認してください</translation>
    </message>
    <message>
        <source>Bank loan: 80% at 12% for 36 months, with a 3% fee</source>
        <translation>銀行借入：80%を金利12%で36か月、手数料3%</translation>
    </message>
    <message>
        <source>Finance lease: all of it at 15%, with 10% due at the end</source>
        <translation>ファイナンス・リース：全額を金利15%、満了時に10%支払い</translation>
    </message>
    <message>
        <source>No loan</source>
        <translation>借入なし</translation>
    </message>
    <message>
        <source>Reported GPU loans; second-hand</source>
        <translation>GPU向け融資の報道（二次情報）</translation>
    </message>
    <message>
        <source>Capital grant</source>
        <translation>設備助成金</translation>
    </message>
    <message>
        <source>University overhead</source>
        <translation>大学の間接経費</translation>
    </message>
    <message>
        <source>Rent still to pay to %1</source>
        <translation>%1への残存賃料</translation>
    </message>
    <message>
        <source>Operating cost</source>
        <translation>営業費用</translation>
    </message>
    <message>
        <source>Depreciation</source>
        <translation>減価償却費</translation>
    </message>
    <message>
        <source>Loss on selling hardware</source>
        <translation>ハードウェア売却損</translation>
    </message>
    <message>
        <source>Interest and lenders’ fees</source>
        <translation>支払利息と融資手数料</translation>
    </message>
    <message>
        <source>All expenses</source>
        <translation>費用合計</translation>
    </message>
    <message>
        <source>Cash paid</source>
        <translation>支出額</translation>
    </message>
    <message>
        <source>Book value of hardware</source>
        <translation>ハードウェアの帳簿価額</translation>
    </message>
    <message>
        <source>Prepayments</source>
        <translation>前払金</translation>
    </message>
    <message>
        <source>Right-of-use assets</source>
        <translation>使用権資産</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>借入金</translation>
    </message>
    <message>
        <source>Lease liabilities</source>
        <translation>リース負債</translation>
    </message>
    <message>
        <source>Commitments: rent still to pay</source>
        <translation>契約債務：残存賃料</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>借入額</translation>
    </message>
    <message>
        <source>Lender’s fee</source>
        <translation>融資手数料</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>利息</translation>
    </message>
    <message>
        <source>Repayment</source>
        <translation>元本返済</translation>
    </message>
    <message>
        <source>Still owed</source>
        <translation>借入残高</translation>
    </message>
    <message>
        <source>Loans</source>
        <translation>借入</translation>
    </message>
    <message>
        <source>Loan paid out</source>
        <translation>借入の実行</translation>
    </message>
    <message>
        <source>Loan repaid at the sale</source>
        <translation>売却時の借入返済</translation>
    </message>
    <message>
        <source>Still owed at the horizon</source>
        <translation>評価期間末の借入残高</translation>
    </message>
    <message>
        <source>Interest above your borrowing rate</source>
        <translation>自社の借入利子率を超える利息</translation>
    </message>
    <message>
        <source>Tax on monthly costs</source>
        <translation>月次費用の税効果</translation>
    </message>
    <message>
        <source>Tax on single sums and sales</source>
        <translation>一時金と売却の税効果</translation>
    </message>
    <message>
        <source>Tax on interest</source>
        <translation>利息の税効果</translation>
    </message>
    <message>
        <source>Tax on the closing</source>
        <translation>最終精算の税効果</translation>
    </message>
    <message>
        <source>Depreciation for tax</source>
        <translation>税務上の減価償却</translation>
    </message>
    <message>
        <source>Tax value of what is sold</source>
        <translation>売却資産の税務上の簿価</translation>
    </message>
    <message>
        <source>Prepaid before the start</source>
        <translation>開始前の前払額</translation>
    </message>
    <message>
        <source>Book value at the start</source>
        <translation>開始時の帳簿価額</translation>
    </message>
    <message>
        <source>Owed at the start</source>
        <translation>開始時の債務残高</translation>
    </message>
    <message>
        <source>Prepayment used up</source>
        <translation>前払金の充当</translation>
    </message>
    <message>
        <source>Prepayment lost</source>
        <translation>前払金の失効</translation>
    </message>
    <message>
        <source>Book value of what is sold</source>
        <translation>売却資産の帳簿価額</translation>
    </message>
    <message>
        <source>Lease put on the balance sheet</source>
        <translation>リースのオンバランス計上</translation>
    </message>
    <message>
        <source>Prepayment counted in the lease</source>
        <translation>使用権資産に含める前払金</translation>
    </message>
    <message>
        <source>Rent that repays the lease</source>
        <translation>リース負債の返済に充てる賃料</translation>
    </message>
    <message>
        <source>Prepaid rent that belongs to the lease</source>
        <translation>リースに帰属する前払賃料</translation>
    </message>
    <message>
        <source>Interest on the lease</source>
        <translation>リース負債の利息</translation>
    </message>
    <message>
        <source>Depreciation of the right of use</source>
        <translation>使用権資産の減価償却費</translation>
    </message>
    <message>
        <source>Lease cost: interest</source>
        <translation>リース費用：利息</translation>
    </message>
    <message>
        <source>Lease cost: right of use</source>
        <translation>リース費用：使用権資産</translation>
    </message>
    <message>
        <source>Right of use written off</source>
        <translation>使用権資産の除却</translation>
    </message>
    <message>
        <source>Rate of return</source>
        <translation>内部収益率</translation>
    </message>
    <message>
        <source>Rate of borrowing</source>
        <translation>実質借入利率</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>No single one</source>
        <translation>一意に定まらない</translation>
    </message>
    <message>
        <source>Cost of %1 before tax</source>
        <translation>%1の税引前コスト</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>ランウェイ</translation>
    </message>
    <message>
        <source>Monthly borrowing rate</source>
        <translation>月次の借入利子率</translation>
    </message>
    <message>
        <source>Level lease cost</source>
        <translation>定額のリース費用</translation>
    </message>
    <message>
        <source>Rent still to pay, discounted</source>
        <translation>残存賃料（割引後）</translation>
    </message>
    <message>
        <source>Final payment</source>
        <translation>最終回の一括返済</translation>
    </message>
    <message>
        <source>Monthly interest rate</source>
        <translation>月利</translation>
    </message>
    <message>
        <source>Monthly payment, without the interest on the final one</source>
        <translation>毎月の返済額（一括返済分の利息を除く）</translation>
    </message>
    <message>
        <source>Months of the loan, discounted</source>
        <translation>借入月数（割引後）</translation>
    </message>
    <message>
        <source>Monthly borrowing rate, after tax</source>
        <translation>月次の借入利子率（税引後）</translation>
    </message>
    <message>
        <source>Owed, discounted at the borrowing rate</source>
        <translation>借入残高（借入利子率で割引後）</translation>
    </message>
    <message>
        <source>Owed in all months, discounted</source>
        <translation>全月の借入残高（割引後）</translation>
    </message>
    <message>
        <source>Share not yet deducted</source>
        <translation>未償却の割合</translation>
    </message>
    <message>
        <source>Share left after year %1</source>
        <translation>%1年目末の未償却割合</translation>
    </message>
    <message>
        <source>Deductible</source>
        <translation>損金算入額</translation>
    </message>
    <message>
        <source>Deductions carried forward</source>
        <translation>損金の繰越額</translation>
    </message>
    <message>
        <source>Tax and loans</source>
        <translation>税金と借入</translation>
    </message>
    <message>
        <source>The tax that is saved, and what borrowing adds.</source>
        <translation>節税額と、借入による追加コストです。</translation>
    </message>
    <message>
        <source>Until there is a rate, the price counts as %1.</source>
        <translation>レートを入力するまで、価格は%1建てとして扱います。</translation>
    </message>
    <message>
        <source>At 0, the loan is free of interest.</source>
        <translation>0の場合は無利息の借入です。</translation>
    </message>
    <message>
        <source>Present saving</source>
        <translation>節約額の現在価値</translation>
    </message>
    <message>
        <source>%1 never pays back. Still behind %2 at the horizon</source>
        <translation>%1は回収できません。評価期間末の%2に対する未回収額</translation>
    </message>
    <message>
        <source>%1 is never behind %2. Ahead at the horizon</source>
        <translation>%1の累計支出は%2を一度も上回りません。評価期間末の節約額</translation>
    </message>
    <message>
        <source>Behind before month %1</source>
        <translation>%1か月目より前の未回収額</translation>
    </message>
    <message>
        <source>%1 · Paid before the closing</source>
        <translation>%1 · 最終精算前の支払額</translation>
    </message>
    <message>
        <source>Peak funding of %1</source>
        <translation>%1の最大資金需要</translation>
    </message>
    <message>
        <source>It has never paid more than %1</source>
        <translation>累計支出が%1を上回ることはありません</translation>
    </message>
    <message>
        <source>At no other time is it further behind</source>
        <translation>未回収額はこの時点で最大になります</translation>
    </message>
    <message>
        <source>Cash saved against %1</source>
        <translation>%1に対する支出の節約額</translation>
    </message>
    <message>
        <source>The discount rate at which the cash saved in all months is worth nothing together</source>
        <translation>全月の節約額の現在価値が合計でゼロになる割引率</translation>
    </message>
    <message>
        <source>Cash left at the horizon under %1</source>
        <translation>%1での評価期間末の資金残高</translation>
    </message>
    <message>
        <source>Lacking at the start under %1</source>
        <translation>%1での開始時の不足額</translation>
    </message>
    <message>
        <source>Cash left before month %1</source>
        <translation>%1か月目の月初の資金残高</translation>
    </message>
    <message>
        <source>Spent in month %1</source>
        <translation>%1か月目の支出</translation>
    </message>
    <message>
        <source>Runway under %1</source>
        <translation>%1でのランウェイ</translation>
    </message>
    <message>
        <source>The order at that month’s end cannot be paid</source>
        <translation>その月末の発注分を支払えません</translation>
    </message>
    <message>
        <source>Effect on EBITDA</source>
        <translation>EBITDAへの影響</translation>
    </message>
    <message>
        <source>Effect on profit</source>
        <translation>利益への影響</translation>
    </message>
    <message>
        <source>Costs are only as good as the assumptions. They are after tax only where a tax rate is stated, and a loan counts by its fee and by its interest above the borrowing rate. Demand is a curve of how long each level lasts, and the peaks of all workloads are taken to coincide, except among the parts of one log while all of them run together. Failures are independent. Newer GPUs count only through the price trend. Capacity is taken to be available when it is ordered, and a provider’s default is not priced. The chances hold only for the stated ranges.</source>
        <translation>コストの精度は前提条件に左右されます。税引後となるのは税率を指定した場合のみで、借入は手数料と、借入利子率を超える利息を計上します。需要は各水準が続く時間を表す曲線で、全ワークロードのピークは同時に生じるものとします。ただし、同じログの各部分がすべて一緒に稼働している間は、それらの間では例外です。障害は互いに独立とします。新世代のGPUは価格トレンドを通じてのみ反映します。容量は発注時に確保できるものとし、プロバイダーの債務不履行は織り込みません。確率は、記載の範囲でのみ成り立ちます。</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>資金繰り</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>検算</translation>
    </message>
    <message>
        <source>In the workbook</source>
        <translation>ブックの値</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差額</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Fiscal years</source>
        <translation>会計年度別</translation>
    </message>
    <message>
        <source>In %1. Each plan’s expenses and cash come first, and then its balances at the year’s end. The closing values what is left at the horizon.</source>
        <translation>単位：%1。各プランの費用と支出、続いて年度末の残高を示します。最終精算は、評価期間末に残るものの評価額です。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>検算</translation>
    </message>
    <message>
        <source>The first checks hold until an input is changed. Those after the gap hold at any inputs.</source>
        <translation>前半の検算は、入力を変更するまで成り立ちます。空行より後の検算は、どの入力でも成り立ちます。</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>最終精算</translation>
    </message>
    <message>
        <source>The first month’s GPU bill is your monthly spend</source>
        <translation>初月のGPU請求額が月額支出と一致</translation>
    </message>
    <message>
        <source>The first month’s GPU bill is Rackoner’s</source>
        <translation>初月のGPU請求額がRackonerの値と一致</translation>
    </message>
    <message>
        <source>The present cost is Rackoner’s</source>
        <translation>現在価値コストがRackonerの値と一致</translation>
    </message>
    <message>
        <source>All checks tie, and the sums are Rackoner’s to the cent.</source>
        <translation>検算はすべて一致し、金額は端数までRackonerの値と同じです。</translation>
    </message>
    <message>
        <source>Inputs have been changed since the export. The accounts still tie.</source>
        <translation>エクスポート後に入力が変更されています。会計上の整合は保たれています。</translation>
    </message>
    <message>
        <source>The fiscal years add up to the total cash</source>
        <translation>各会計年度の合計が支出合計と一致</translation>
    </message>
    <message>
        <source>The expenses add up to the cash and the opening balances</source>
        <translation>費用の合計が支出と期首残高の合計と一致</translation>
    </message>
    <message>
        <source>A formula has been changed: see the Checks sheet.</source>
        <translation>計算式が変更されています。「検算」シートを確認してください。</translation>
    </message>
    <message>
        <source>Your monthly spend, which gave the GPUs</source>
        <translation>GPU数の算出元の月額支出</translation>
    </message>
    <message>
        <source>%1, before month 1</source>
        <translation>%1（1か月目より前）</translation>
    </message>
    <message>
        <source>The closing, in the accounts</source>
        <translation>会計上の最終精算</translation>
    </message>
    <message>
        <source>Cash in %1. The lines come first, then their charges, the accounts and the workings. Grey cells are quantities that Rackoner sized: they are fixed values, and follow no input.</source>
        <translation>支出の単位：%1。費目、その明細、会計、計算過程の順に示します。灰色のセルはRackonerが算定した数量です。固定値のため、入力には連動しません。</translation>
    </message>
    <message>
        <source>Accounts, the change in: %1</source>
        <translation>会計（増減）：%1</translation>
    </message>
    <message>
        <source>Accounts: %1</source>
        <translation>会計：%1</translation>
    </message>
    <message>
        <source>Recommended at the export</source>
        <translation>エクスポート時点の推奨</translation>
    </message>
    <message>
        <source>Cheapest at these inputs</source>
        <translation>この入力での最安</translation>
    </message>
    <message numerus="yes">
        <source>Sums are in %1 over %n month(s), and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.</source>
        <translation>
            <numerusform>金額は%1建ての%nか月分で、「入力」シートに連動します。規模、日付、除外されるプランは、エクスポート時点で固定されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>順位の基準</translation>
    </message>
    <message>
        <source>At these inputs, another plan is cheaper than the verdict. Enter them in Rackoner, which sizes each plan afresh.</source>
        <translation>この入力では、判定より安いプランがあります。Rackonerに入力すると、各プランの規模を算定し直します。</translation>
    </message>
    <message>
        <source>Verdict, as of the export: %1.</source>
        <translation>判定（エクスポート時点）：%1。</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option’s loan_share is above 0.</source>
        <translation>選択肢の loan_share が0より大きくなるまで、%1 は結果に影響しません。</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option has a quote_currency.</source>
        <translation>選択肢に quote_currency を指定するまで、%1 は結果に影響しません。</translation>
    </message>
    <message>
        <source>currency only changes the label. To convert every sum, change it in the window.</source>
        <translation>currency は表示のみを変更します。すべての金額を換算するには、ウィンドウで通貨を変更してください。</translation>
    </message>
    <message>
        <source>That of every sum of money, such as USD or EUR.</source>
        <translation>すべての金額の通貨です（例：USD、EUR）。</translation>
    </message>
    <message>
        <source>Least runway</source>
        <translation>最低ランウェイ</translation>
    </message>
    <message>
        <source>How long the cash on hand must last under a plan.</source>
        <translation>各プランで手元資金が持続すべき期間です。</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>定額法</translation>
    </message>
    <message>
        <source>Declining balance</source>
        <translation>定率法</translation>
    </message>
    <message>
        <source>Five-year MACRS</source>
        <translation>MACRS（5年）</translation>
    </message>
    <message>
        <source>IFRS 16</source>
        <translation>IFRS 16</translation>
    </message>
    <message>
        <source>ASC 842</source>
        <translation>ASC 842</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>税率</translation>
    </message>
    <message>
        <source>The tax on your profit. Above 0, every cost is after tax.</source>
        <translation>利益にかかる税率です。0より大きい場合、すべてのコストが税引後になります。</translation>
    </message>
    <message>
        <source>Profitable from month</source>
        <translation>黒字化する月</translation>
    </message>
    <message>
        <source>Costs before it save tax only then. If it lies past the horizon, they save none.</source>
        <translation>それ以前の費用の節税効果は、この月に初めて生じます。評価期間より後の場合、節税効果はありません。</translation>
    </message>
    <message>
        <source>Your borrowing rate</source>
        <translation>自社の借入利子率</translation>
    </message>
    <message>
        <source>What you would pay to borrow elsewhere. A loan adds to the present cost by what it charges above this.</source>
        <translation>他から借りる場合の利率です。借入のコストのうち、これを超える分が現在価値コストに加わります。</translation>
    </message>
    <message>
        <source>Each loan’s own</source>
        <translation>各借入の金利</translation>
    </message>
    <message>
        <source>Rules for leases</source>
        <translation>リース会計基準</translation>
    </message>
    <message>
        <source>IFRS 16 books a lease as depreciation and interest. ASC 842, in the US, books it as one operating cost.</source>
        <translation>IFRS 16では、リースを減価償却費と利息として計上します。米国のASC 842では、単一の営業費用として計上します。</translation>
    </message>
    <message>
        <source>Cash on hand</source>
        <translation>手元資金</translation>
    </message>
    <message>
        <source>What is in the bank at the start. It gives each plan’s runway.</source>
        <translation>開始時の預金残高です。各プランのランウェイの算出に使います。</translation>
    </message>
    <message>
        <source>Burn without GPUs</source>
        <translation>GPU以外のバーンレート</translation>
    </message>
    <message>
        <source>What you spend each month beyond your income, leaving out all that this scenario counts. Negative if you earn more.</source>
        <translation>毎月、収入を超えて支出する額です。このシナリオで計上する分は除きます。収入の方が多い場合は負の値にします。</translation>
    </message>
    <message>
        <source>Quoted in</source>
        <translation>見積通貨</translation>
    </message>
    <message>
        <source>The vendor’s currency, such as USD, if it is not yours. A stress then moves its rate.</source>
        <translation>ベンダーの通貨が自社と異なる場合に指定します（例：USD）。ストレスでそのレートが変動します。</translation>
    </message>
    <message>
        <source>Your currency</source>
        <translation>自社の通貨</translation>
    </message>
    <message>
        <source>Rate of the quote</source>
        <translation>見積もりの為替レート</translation>
    </message>
    <message>
        <source>What one unit of the vendor’s currency costs in yours.</source>
        <translation>ベンダーの通貨1単位を自社の通貨で表した額です。</translation>
    </message>
    <message>
        <source>A lease in the accounts</source>
        <translation>会計上のリース</translation>
    </message>
    <message>
        <source>It goes on the balance sheet, as is likely if it names hardware that the supplier may not swap, for over 12 months. It changes no cost.</source>
        <translation>貸借対照表に計上します。サプライヤーが入れ替えられないハードウェアを特定した、12か月超の契約は該当する可能性が高くなります。コストは変わりません。</translation>
    </message>
    <message>
        <source>How quickly the purchase may be deducted from your profit.</source>
        <translation>購入額をどの速さで損金に算入できるかを指定します。</translation>
    </message>
    <message>
        <source>Life for tax</source>
        <translation>税務上の耐用年数</translation>
    </message>
    <message>
        <source>Over how long it is deducted, evenly or at a declining rate.</source>
        <translation>定額法または定率法で償却する期間です。</translation>
    </message>
    <message>
        <source>Its service life</source>
        <translation>耐用期間と同じ</translation>
    </message>
    <message>
        <source>Share borrowed</source>
        <translation>借入割合</translation>
    </message>
    <message>
        <source>How much of each purchase, extras included, a loan or a finance lease pays.</source>
        <translation>付帯設備を含む各購入額のうち、借入またはファイナンス・リースで賄う割合です。</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>金利</translation>
    </message>
    <message>
        <source>As the lender quotes it. A twelfth of it is due each month.</source>
        <translation>貸し手が提示する年利です。毎月その12分の1を支払います。</translation>
    </message>
    <message>
        <source>Term of the loan</source>
        <translation>借入期間</translation>
    </message>
    <message>
        <source>It is repaid in level monthly payments, from the purchase on.</source>
        <translation>購入時から、毎月の元利均等払いで返済します。</translation>
    </message>
    <message>
        <source>The share of the loan that is repaid in one sum at its end: the balloon.</source>
        <translation>借入のうち、満了時に一括返済する割合（バルーン）です。</translation>
    </message>
    <message>
        <source>A share of the loan, paid when it is taken out.</source>
        <translation>借入額に対する割合で、借入の実行時に支払います。</translation>
    </message>
    <message>
        <source>A least runway needs the cash on hand. Enter that first, as finance.cash_on_hand.</source>
        <translation>最低ランウェイには手元資金が必要です。先に finance.cash_on_hand に入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>The least runway of %n month(s) reaches past the horizon. Look at least as far ahead.</source>
        <translation>
            <numerusform>最低ランウェイの%nか月が評価期間を超えています。評価期間をそれ以上に延ばしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your currency, such as EUR. USD if left out.</source>
        <translation>自社の通貨です（例：EUR）。省略時はUSDです。</translation>
    </message>
    <message>
        <source>What one US dollar costs in it.</source>
        <translation>その通貨での1米ドルの額です。</translation>
    </message>
    <message>
        <source>The catalog is in US dollars. Say what one dollar costs in %1.</source>
        <translation>カタログは米ドル建てです。1ドルが何%1かを指定してください。</translation>
    </message>
    <message>
        <source>A German company: loan, finance lease or rent</source>
        <translation>ドイツ企業：借入、ファイナンス・リース、レンタル</translation>
    </message>
    <message>
        <source>A profitable company, in euros, with a fiscal year from April. After tax, buying beats three years of bare metal and the cloud. The bank loan is just ahead of the finance lease, which needs far less cash at first. The Money page shows what each does to the accounts.</source>
        <translation>4月始まりの会計年度で、ユーロ建ての黒字企業です。税引後では、購入が3年契約のベアメタルやクラウドより有利です。銀行借入がファイナンス・リースをわずかに上回りますが、当初の必要資金はリースの方がはるかに少額です。それぞれの会計への影響は「財務」ページで確認できます。</translation>
    </message>
    <message>
        <source>A startup with 18 months of runway</source>
        <translation>ランウェイ18か月のスタートアップ</translation>
    </message>
    <message>
        <source>Staying put leaves 18 months of cash, and no plan may leave less. A year’s lease adds about a month. Buying would cut the runway, and is excluded. No tax is saved, since there is no profit yet. The Money page shows the runway under each plan.</source>
        <translation>現状維持では資金が18か月持続し、これを下回るプランは認められません。1年のリースでは約1か月延びます。購入はランウェイを縮めるため除外されます。まだ利益がないため、節税効果はありません。各プランのランウェイは「財務」ページで確認できます。</translation>
    </message>
    <message>
        <source>A university with a capital grant</source>
        <translation>設備助成金のある大学</translation>
    </message>
    <message>
        <source>A grant pays for much of the first purchase, and the university adds half again to whatever is rented. Owning wins by far. The hardware that replaces it after three years gets no grant. Both are extra costs of the options.</source>
        <translation>初回購入の多くを助成金で賄い、レンタルには大学が5割を上乗せします。保有が大差で最安です。3年後に更新するハードウェアに助成金はありません。助成金も上乗せ分も、選択肢の追加費用として扱います。</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for its loan.</source>
        <translation>判断マトリクスはベアメタル寄りですが（%1）、%2は主に借入のため、%3高くなります。</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for its loan.</source>
        <translation>判断マトリクスはクラウド寄りですが（%1）、%2は主に借入のため、%3高くなります。</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>Against %1, it saves cash first and pays more later. That is like borrowing, so a low rate is the good one.</source>
        <translation>%1と比べ、先に支出が減り、後で増えます。借入と同じ形のため、率は低い方が有利です。</translation>
    </message>
    <message>
        <source>Against %1, the cash changes direction more than once, and each of these rates fits: %2. Go by the present cost.</source>
        <translation>%1と比べ、キャッシュフローの符号が複数回変わるため、次の率がいずれも当てはまります：%2。現在価値コストで判断してください。</translation>
    </message>
    <message>
        <source>Against %1, it never has more money tied up, so there is no rate of return.</source>
        <translation>%1より多くの資金を投じる時点がないため、内部収益率はありません。</translation>
    </message>
    <message>
        <source>Against %1, it does not earn its money back at any rate of return.</source>
        <translation>%1と比べ、どの収益率でも資金を回収できません。</translation>
    </message>
    <message>
        <source>Under this plan, the cash lasts %1.</source>
        <translation>このプランでは、資金は%1持続します。</translation>
    </message>
    <message>
        <source>Under this plan, the cash lasts past the horizon.</source>
        <translation>このプランでは、資金は評価期間後まで持続します。</translation>
    </message>
    <message>
        <source>Staying put, it lasts %1.</source>
        <translation>現状維持では%1持続します。</translation>
    </message>
    <message>
        <source>Staying put, it lasts past the horizon.</source>
        <translation>現状維持では評価期間後まで持続します。</translation>
    </message>
    <message>
        <source>This plan pays %1 by the end of %2, for a present cost of %3.</source>
        <translation>このプランの支出は%2末までに%1で、現在価値コストは%3です。</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>累計</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1との比較</translation>
    </message>
    <message>
        <source>At the year’s end</source>
        <translation>年度末残高</translation>
    </message>
    <message>
        <source>This plan weighs most on the profit of %1, with %2.</source>
        <translation>このプランが利益を最も圧迫するのは%1で、その額は%2です。</translation>
    </message>
    <message>
        <source>EBITDA is the profit before interest, tax and depreciation. A negative tax is tax saved.</source>
        <translation>EBITDAは、利息、税金、減価償却費を差し引く前の利益です。負の税金は節税額を表します。</translation>
    </message>
    <message>
        <source>Hardware is depreciated evenly, down to its resale value.</source>
        <translation>ハードウェアは、売却価値まで定額法で償却します。</translation>
    </message>
    <message>
        <source>The closing values what is left at the horizon as if it were sold and repaid, and belongs in no budget.</source>
        <translation>最終精算は、評価期間末に残るものを売却・返済したとみなした評価額であり、予算に計上するものではありません。</translation>
    </message>
    <message>
        <source>This plan never needs more cash than staying put.</source>
        <translation>このプランの必要資金が現状維持を上回ることはありません。</translation>
    </message>
    <message>
        <source>This plan needs up to %1 more cash than staying put, by %2.</source>
        <translation>このプランは、%2までに現状維持より最大%1多くの資金を必要とします。</translation>
    </message>
    <message>
        <source>Staying put needs no funding beyond today’s.</source>
        <translation>現状維持では、追加の資金は不要です。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Peak funding</source>
        <translation>最大資金需要</translation>
    </message>
    <message>
        <source>Reached on</source>
        <translation>到達日</translation>
    </message>
    <message>
        <source>Staying put: %1</source>
        <translation>現状維持：%1</translation>
    </message>
    <message>
        <source>The verdict: %1</source>
        <translation>判定：%1</translation>
    </message>
    <message>
        <source>The runner-up: %1</source>
        <translation>次点：%1</translation>
    </message>
    <message>
        <source>Cash runs out</source>
        <translation>資金が尽きる時期</translation>
    </message>
    <message>
        <source>This plan has no loan.</source>
        <translation>このプランに借入はありません。</translation>
    </message>
    <message>
        <source>The last payment includes the %1 that is still owed at the horizon.</source>
        <translation>最後の支払いには、評価期間末の借入残高%1が含まれます。</translation>
    </message>
    <message>
        <source>Interest and fees come to %1. Borrowing takes %2 off the present cost.</source>
        <translation>利息と手数料は合計%1です。借入により現在価値コストは%2減ります。</translation>
    </message>
    <message>
        <source>Interest and fees come to %1. Borrowing adds %2 to the present cost.</source>
        <translation>利息と手数料は合計%1です。借入により現在価値コストは%2増えます。</translation>
    </message>
    <message>
        <source>A loan at the market rate does not lower the present cost: what you repay is worth just what you borrow.</source>
        <translation>市場金利での借入では、現在価値コストは下がりません。返済額の価値が借入額とちょうど等しいためです。</translation>
    </message>
    <message>
        <source>No tax is saved, since there is no profit within the horizon.</source>
        <translation>評価期間内に利益が出ないため、節税効果はありません。</translation>
    </message>
    <message>
        <source>The cash lasts %1 under it, and must last %2.</source>
        <translation>資金が持続するのは%1ですが、%2必要です。</translation>
    </message>
    <message>
        <source>The first purchase and its loan alone. What a sale brings is after repaying the loan. The price of an hour is without interest, space, power, staff and idle hours.</source>
        <translation>初回購入とその借入のみが対象です。売却による手取りは借入返済後の額です。時間単価には、利息、スペース、電力、人件費、アイドル時間を含みません。</translation>
    </message>
    <message>
        <source>If the vendors’ currency is 15% dearer, %1 wins.</source>
        <translation>ベンダーの通貨が15%上昇すると、%1が最安になります。</translation>
    </message>
    <message>
        <source>If the vendors’ currency is 15% cheaper, %1 wins.</source>
        <translation>ベンダーの通貨が15%下落すると、%1が最安になります。</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1に換算</translation>
    </message>
    <message>
        <source>Every sum is converted at this rate, in pins, ranges and stresses too. You can undo it in one step.</source>
        <translation>登録したケース、範囲、ストレスも含め、すべての金額をこのレートで換算します。1回の操作で元に戻せます。</translation>
    </message>
    <message>
        <source>One %1, in %2</source>
        <translation>1 %1あたりの%2</translation>
    </message>
    <message>
        <source>Change only the label</source>
        <translation>表示のみ変更</translation>
    </message>
    <message>
        <source>Already typed in %1?</source>
        <translation>すでに%1で入力済みですか？</translation>
    </message>
    <message>
        <source>Fiscal year from</source>
        <translation>会計年度の開始月</translation>
    </message>
    <message>
        <source>A quote in another currency</source>
        <translation>外貨建ての見積もり</translation>
    </message>
    <message>
        <source>Loan, tax and accounts</source>
        <translation>借入、税金、会計</translation>
    </message>
    <message>
        <source>Tax, borrowing and runway</source>
        <translation>税金、借入、ランウェイ</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>会計</translation>
    </message>
    <message>
        <source>Loans and tax</source>
        <translation>借入と税金</translation>
    </message>
    <message>
        <source>against</source>
        <comment>between two plans</comment>
        <translation>対</translation>
    </message>
    <message>
        <source>Extra share of the purchase</source>
        <translation>購入額に比例する追加費用</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>助成金</translation>
    </message>
    <message>
        <source>Grant beyond the purchase</source>
        <translation>購入額を超える助成金</translation>
    </message>
    <message>
        <source>The PDF holds its inputs: open it in Rackoner to check any number.</source>
        <translation>このPDFは入力を含み、Rackonerで開くと数値を確認できます。</translation>
    </message>
    <message>
        <source>Prepared with Rackoner.</source>
        <translation>Rackonerで作成。</translation>
    </message>
    <message>
        <source>Costs are after tax and financing.</source>
        <translation>コストは税引後で、資金調達費用を含みます。</translation>
    </message>
    <message>
        <source>Costs are after tax.</source>
        <translation>コストは税引後です。</translation>
    </message>
    <message>
        <source>Costs are before tax.</source>
        <translation>コストは税引前です。</translation>
    </message>
    <message>
        <source>Costs are before tax and financing.</source>
        <translation>コストは税・資金調達前です。</translation>
    </message>
    <message>
        <source>Today’s costs include %1 on the bill, for “%2”.</source>
        <translation>現行のコストには、「%2」として請求額の%1が含まれます。</translation>
    </message>
    <message>
        <source>The cash on hand cannot pay what is due at signature.</source>
        <translation>手元資金では契約時の支払額を賄えません。</translation>
    </message>
    <message>
        <source>A grant pays %1 of the purchase.</source>
        <translation>購入額のうち%1を助成金で賄います。</translation>
    </message>
    <message numerus="yes">
        <source>Borrow %1 at %2, and repay %3 a month for %n month(s).</source>
        <translation>
            <numerusform>%1を金利%2で借り入れ、毎月%3を%nか月返済します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another %1 of the loan is due at its end.</source>
        <translation>借入の満了時に、さらに%1を返済します。</translation>
    </message>
    <message>
        <source>Only on_demand, spot, committed, leased, owned or per_token.</source>
        <translation>on_demand、spot、committed、leased、owned、per_token のいずれかのみ。</translation>
    </message>
    <message>
        <source>Only rows with these words in their provider, GPU, model, region or source.</source>
        <translation>プロバイダー、GPU、モデル、リージョン、出典にこれらの語を含む行のみ。</translation>
    </message>
    <message>
        <source>Add SkyPilot’s vms.csv, JSON from gpurentalprices.com, litellm’s API prices, or a table of quotes or instance types to the catalog.</source>
        <translation>SkyPilot の vms.csv、gpurentalprices.com の JSON、litellm の API 価格、見積もりやインスタンスタイプの表をカタログに追加します。</translation>
    </message>
    <message>
        <source>Find a quote’s walk-away price, and what each of its terms is worth.</source>
        <translation>見積もりの撤退価格と、各条件の価値を求めます。</translation>
    </message>
    <message>
        <source>The quote to negotiate.</source>
        <translation>交渉する見積もり。</translation>
    </message>
    <message>
        <source>Name the quote to negotiate, with --option.</source>
        <translation>交渉する見積もりを --option で指定してください。</translation>
    </message>
    <message>
        <source>A longer term</source>
        <translation>契約期間の延長</translation>
    </message>
    <message>
        <source>A shorter term</source>
        <translation>契約期間の短縮</translation>
    </message>
    <message>
        <source>Less paid in advance</source>
        <translation>前払いを減らす</translation>
    </message>
    <message>
        <source>More paid in advance</source>
        <translation>前払いを増やす</translation>
    </message>
    <message>
        <source>Another ramp</source>
        <translation>別の段階導入</translation>
    </message>
    <message>
        <source>A yearly step down</source>
        <translation>毎年の値下げ</translation>
    </message>
    <message>
        <source>A lower exit fee</source>
        <translation>解約料の引き下げ</translation>
    </message>
    <message>
        <source>Earlier delivery</source>
        <translation>納期の前倒し</translation>
    </message>
    <message>
        <source>Included storage</source>
        <translation>ストレージ込み</translation>
    </message>
    <message>
        <source>%1 is signed and running. To negotiate its renewal, add that as a quote.</source>
        <translation>%1 は契約済みで稼働中です。更新を交渉するには、見積もりとして追加してください。</translation>
    </message>
    <message>
        <source>API prices</source>
        <translation>API 価格</translation>
    </message>
    <message>
        <source>212 of 224 models kept their price for a year, in litellm’s file</source>
        <translation>litellm のファイルでは、224 モデル中 212 が 1 年間同じ価格でした</translation>
    </message>
    <message>
        <source>litellm’s price file</source>
        <translation>litellm の価格ファイル</translation>
    </message>
    <message>
        <source>%1 / M tokens</source>
        <translation>%1 / 100万トークン</translation>
    </message>
    <message>
        <source>%1 tokens / month</source>
        <translation>%1 トークン / 月</translation>
    </message>
    <message>
        <source>Somebody has to run your own serving</source>
        <translation>自前の推論基盤には運用担当者が必要です</translation>
    </message>
    <message>
        <source>%1 API</source>
        <comment>a provider</comment>
        <translation>%1 API</translation>
    </message>
    <message>
        <source>That of another language model</source>
        <translation>別の言語モデルの値</translation>
    </message>
    <message>
        <source>InferenceX, at 50 tokens a second for each user</source>
        <translation>InferenceX、ユーザーあたり毎秒 50 トークン</translation>
    </message>
    <message>
        <source>InferenceX, at 21 tokens a second for each user</source>
        <translation>InferenceX、ユーザーあたり毎秒 21 トークン</translation>
    </message>
    <message>
        <source>InferenceX, at 111 tokens a second for each user</source>
        <translation>InferenceX、ユーザーあたり毎秒 111 トークン</translation>
    </message>
    <message>
        <source>57% of TensorRT-LLM’s full load, for about 50 tokens a second for each user</source>
        <translation>TensorRT-LLM の最大負荷の 57%、ユーザーあたり毎秒約 50 トークン</translation>
    </message>
    <message>
        <source>TensorRT-LLM’s tables, at full load, where each user waits longest</source>
        <translation>TensorRT-LLM の表、ユーザーの待ち時間が最も長い最大負荷時</translation>
    </message>
    <message>
        <source>Ratios in TensorRT-LLM’s tables</source>
        <translation>TensorRT-LLM の表の比率</translation>
    </message>
    <message>
        <source>Price index of the API</source>
        <translation>API の価格指数</translation>
    </message>
    <message>
        <source>GPU-hours for one useful hour</source>
        <translation>有効 1 時間あたりの GPU 時間</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Million tokens of %2 on %1</source>
        <translation>%1 での %2 のトークン数（100万単位）</translation>
    </message>
    <message>
        <source>Price of a million tokens of %2 on %1</source>
        <translation>%1 での %2 の 100万トークンの価格</translation>
    </message>
    <message>
        <source>Walk-away price</source>
        <translation>撤退価格</translation>
    </message>
    <message>
        <source>Found by trial: the highest price at which the first plan costs no more than the second</source>
        <translation>試行で求めた値：1 つ目のプランが 2 つ目より高くならない最高価格</translation>
    </message>
    <message>
        <source>With the quote, at that price</source>
        <translation>その価格でこの見積もりを使う場合</translation>
    </message>
    <message>
        <source>The best plan without it</source>
        <translation>これを使わない最良のプラン</translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>見積もりどおり</translation>
    </message>
    <message>
        <source>With the change</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>%1: what it costs</source>
        <translation>%1：かかる費用</translation>
    </message>
    <message>
        <source>%1: what it saves</source>
        <translation>%1：節約額</translation>
    </message>
    <message>
        <source>%1, as a difference in price</source>
        <translation>%1（価格差に換算）</translation>
    </message>
    <message>
        <source>Found by trial: by how much the price can move with the change, so that the plan costs the same as quoted</source>
        <translation>試行で求めた値：変更後のプランが見積もりと同じコストになる価格の変動幅</translation>
    </message>
    <message>
        <source>The best plan with this work</source>
        <translation>この処理を含む最良のプラン</translation>
    </message>
    <message>
        <source>It would win at %1, against %2 now.</source>
        <translation>現在の %2 に対し、%1 なら最良になります。</translation>
    </message>
    <message numerus="yes">
        <source>Prices for a term of %n month(s)</source>
        <translation>
            <numerusform>契約期間 %n か月の価格</numerusform>
        </translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>交渉</translation>
    </message>
    <message>
        <source>As of the export. It shows your walk-away prices, so keep it from the vendors.</source>
        <translation>エクスポート時点の値です。撤退価格が載っているため、ベンダーには渡さないでください。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Saves against the quote</source>
        <translation>見積もりに対する節約額</translation>
    </message>
    <message>
        <source>As good as the quote</source>
        <translation>見積もりと同等</translation>
    </message>
    <message>
        <source>Cost of a million tokens, as of the export</source>
        <translation>100万トークンのコスト（エクスポート時点）</translation>
    </message>
    <message>
        <source>Tokens a month of %1</source>
        <translation>%1 の月間トークン数</translation>
    </message>
    <message>
        <source>The median for this model is %1</source>
        <translation>このモデルの中央値は %1 です</translation>
    </message>
    <message numerus="yes">
        <source>None of its %Ln row(s) has a GPU or a model with a price.</source>
        <translation>
            <numerusform>%Ln 行のいずれにも、価格のある GPU やモデルがありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>For no language model: %1.</source>
        <translation>言語モデル以外：%1。</translation>
    </message>
    <message>
        <source>With an absurd price: %1.</source>
        <translation>ありえない価格：%1。</translation>
    </message>
    <message>
        <source>Prices that no model has were left out. The first: %1 would cost %2 for a million tokens.</source>
        <translation>ありえない価格は除外しました。最初の例：%1 は 100万トークンで %2 になります。</translation>
    </message>
    <message>
        <source>Hosted API</source>
        <translation>ホスト型 API</translation>
    </message>
    <message>
        <source>How the GPUs, or an API’s tokens, are paid for.</source>
        <translation>GPU または API のトークンの支払い方法。</translation>
    </message>
    <message>
        <source>Negotiated off the price of the GPUs, nodes or tokens.</source>
        <translation>GPU、ノード、トークンの価格から交渉で引かれる割合。</translation>
    </message>
    <message>
        <source>The on-demand GPUs, spot GPUs or APIs that take the peaks, in order.</source>
        <translation>ピークを受け持つオンデマンド GPU、スポット GPU、API（優先順）。</translation>
    </message>
    <message>
        <source>Tokens, input and output together, that one of the GPUs it is counted in handles on average. It gives the cost of a million tokens, and lets an API run the work.</source>
        <translation>基準の GPU 1 基が平均して処理するトークン数（入力と出力の合計）。100万トークンのコストが求まり、API でも処理できるようになります。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The language model that it runs. An API that offers another model gets none of this work.</source>
        <translation>実行する言語モデル。別のモデルの API にはこの処理を割り当てません。</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>出力トークン</translation>
    </message>
    <message>
        <source>The share of all tokens that are answers. An API charges more for these.</source>
        <translation>全トークンのうち回答の割合。API ではこちらが高くなります。</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>キャッシュ済み入力</translation>
    </message>
    <message>
        <source>The share of input tokens that repeat an earlier request. Some APIs charge less for these.</source>
        <translation>入力トークンのうち以前のリクエストと重複する割合。安くなる API もあります。</translation>
    </message>
    <message>
        <source>The language model that these prices are for. It serves only work that names the same model, or none.</source>
        <translation>この価格の対象の言語モデル。同じモデルか、モデル未指定の処理だけを受け持ちます。</translation>
    </message>
    <message>
        <source>Input price</source>
        <translation>入力価格</translation>
    </message>
    <message>
        <source>The price of a million tokens that you send.</source>
        <translation>送信する 100万トークンの価格。</translation>
    </message>
    <message>
        <source>Cached price</source>
        <translation>キャッシュ価格</translation>
    </message>
    <message>
        <source>The price of a million input tokens that repeat an earlier request.</source>
        <translation>以前のリクエストと重複する入力 100万トークンの価格。</translation>
    </message>
    <message>
        <source>The input price</source>
        <translation>入力価格と同じ</translation>
    </message>
    <message>
        <source>Output price</source>
        <translation>出力価格</translation>
    </message>
    <message>
        <source>The price of a million tokens that the model writes.</source>
        <translation>モデルが書く 100万トークンの価格。</translation>
    </message>
    <message>
        <source>Trend of its prices</source>
        <translation>価格トレンド（API）</translation>
    </message>
    <message>
        <source>An API does not follow the trend of GPU prices. One model’s price rarely moves: the large falls that people quote come from changing the model.</source>
        <translation>API は GPU 価格のトレンドに従いません。同じモデルの価格はめったに動かず、よく言われる大幅な下落はモデルの切り替えによるものです。</translation>
    </message>
    <message>
        <source>%1.overflow is “%2”, but must be the id of an on_demand, spot or per_token option: %3.</source>
        <translation>%1.overflow は「%2」ですが、on_demand、spot、per_token の選択肢の ID である必要があります：%3。</translation>
    </message>
    <message>
        <source>%1 must be counted in the GPUs of some option, and %2 is an API, which has none.</source>
        <translation>%1 はいずれかの選択肢の GPU で数える必要がありますが、%2 は GPU を持たない API です。</translation>
    </message>
    <message>
        <source>From the tokens of a month</source>
        <translation>月間トークン数から算出</translation>
    </message>
    <message>
        <source>The catalog has no price for that model and API. It has these: %1.</source>
        <translation>カタログにそのモデルと API の価格はありません。あるのは次のとおりです：%1。</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>月間トークン数</translation>
    </message>
    <message>
        <source>Input and output together, such as 120b. The number of GPUs follows from this and the throughput.</source>
        <translation>入力と出力の合計（例：1200億）。GPU 数はこれとスループットから決まります。</translation>
    </message>
    <message>
        <source>Your monthly bill for GPUs, or for the API.</source>
        <translation>GPU または API の月額請求。</translation>
    </message>
    <message>
        <source>The language model, if you pay an API by the token. The provider and GPU are then those that you would rent.</source>
        <translation>API をトークン単位で利用している場合の言語モデル。プロバイダーと GPU は借りる場合のものになります。</translation>
    </message>
    <message>
        <source>Whose API it is, as the catalog names it.</source>
        <translation>API の提供元（カタログの名称）。</translation>
    </message>
    <message>
        <source>Its tokens in a month, in place of the bill.</source>
        <translation>請求額の代わりに指定する月間トークン数。</translation>
    </message>
    <message>
        <source>The share of all tokens that are answers.</source>
        <translation>全トークンのうち回答の割合。</translation>
    </message>
    <message>
        <source>The share of input tokens that are cached.</source>
        <translation>入力トークンのうちキャッシュ済みの割合。</translation>
    </message>
    <message>
        <source>The tokens, in and out, that one GPU would handle in a second.</source>
        <translation>GPU 1 基が 1 秒に処理する入出力トークン数。</translation>
    </message>
    <message>
        <source>Give either the bill or the tokens.</source>
        <translation>請求額かトークン数のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>This is not for those who pay an API.</source>
        <translation>API 利用者には当てはまりません。</translation>
    </message>
    <message>
        <source>The catalog has no throughput for %1 on the %2. Enter your own.</source>
        <translation>カタログに %2 での %1 のスループットはありません。独自の値を入力してください。</translation>
    </message>
    <message>
        <source>An API bill that has grown</source>
        <translation>膨らんだ API の請求</translation>
    </message>
    <message>
        <source>An open model on a hosted API, at $120,000 a month and growing. A cheaper API for the same model wins, and a lease of B200s is just behind. The throughput is assumed, and a better one changes the answer. See “API or GPUs” on the Fleet page.</source>
        <translation>ホスト型 API でオープンモデルを利用し、月 12 万ドルで増加中。同じモデルのより安い API が最良で、B200 のリースが僅差で続きます。スループットは仮定値で、より高ければ答えが変わります。フリートページの「API か GPU か」をご覧ください。</translation>
    </message>
    <message>
        <source>GPU or model</source>
        <translation>GPU またはモデル</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <comment>prices of tokens</comment>
        <translation>入力 %1、出力 %2</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <comment>a model, an API and its prices</comment>
        <translation>%2 の %1：%3</translation>
    </message>
    <message>
        <source>We would like to agree on %1, with the other prices lowered in proportion.</source>
        <translation>%1 とし、他の価格も同じ比率で下げる形での合意を希望します。</translation>
    </message>
    <message>
        <source>We would like to agree on %1.</source>
        <translation>%1 での合意を希望します。</translation>
    </message>
    <message>
        <source>We would like to buy %1 at %2, to be running by %3.</source>
        <translation>%1 を %2 で購入し、%3 までに稼働させたいと考えています。</translation>
    </message>
    <message numerus="yes">
        <source>We would like to take %1 for %n month(s) from %3, at %2.</source>
        <translation>
            <numerusform>%1 を %3 から %n か月間、%2 で利用したいと考えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>No price would do, since %1 is excluded (%2).</source>
        <translation>%1 は除外されているため（%2）、どの価格でも選べません。</translation>
    </message>
    <message>
        <source>No price would do: %1 would cost more than the alternative even if it were free.</source>
        <translation>どの価格でも選べません。%1 は無料でも代替案より高くなります。</translation>
    </message>
    <message>
        <source>There is no walk-away price, since the price of %1 hardly changes its cost.</source>
        <translation>%1 の価格はコストをほとんど変えないため、撤退価格はありません。</translation>
    </message>
    <message>
        <source>There is no walk-away price, since no plan without %1 meets the requirements.</source>
        <translation>%1 なしで要件を満たすプランがないため、撤退価格はありません。</translation>
    </message>
    <message>
        <source>Walk away above %1.</source>
        <translation>%1 を超えたら見送ってください。</translation>
    </message>
    <message>
        <source>Walk away above %1. That is %2 more than the quote.</source>
        <translation>%1 を超えたら見送ってください。見積もりより %2 高い価格です。</translation>
    </message>
    <message>
        <source>Walk away above %1. The quote has to come down by %2.</source>
        <translation>%1 を超えたら見送ってください。見積もりは %2 下がる必要があります。</translation>
    </message>
    <message>
        <source>As quoted, at %1, its plan costs %2.</source>
        <translation>見積もりどおり %1 なら、プランのコストは %2 です。</translation>
    </message>
    <message>
        <source>As quoted, it is excluded (%1).</source>
        <translation>見積もりどおりでは除外されます（%1）。</translation>
    </message>
    <message>
        <source>The best plan without it, “%1”, costs %2.</source>
        <translation>これを使わない最良のプラン「%1」のコストは %2 です。</translation>
    </message>
    <message>
        <source>The best plan without it, “%1”, costs %2 if you pay the walk-away price until the move.</source>
        <translation>これを使わない最良のプラン「%1」のコストは、移行まで撤退価格を支払う場合 %2 です。</translation>
    </message>
    <message>
        <source>The walk-away price is for %1.</source>
        <translation>撤退価格は %1 の場合です。</translation>
    </message>
    <message>
        <source>The walk-away price is for %1, as part of a mix.</source>
        <translation>撤退価格は、組み合わせの一部としての %1 の場合です。</translation>
    </message>
    <message>
        <source>The walk-away price is for its part in “%1”.</source>
        <translation>撤退価格は「%1」の一部として使う場合です。</translation>
    </message>
    <message>
        <source>It does not tie there: just above that price, a limit rules its plan out or changes it.</source>
        <translation>その価格で同額になるわけではありません。少しでも上回ると、上限によりプランが除外または変更されます。</translation>
    </message>
    <message>
        <source>The verdict still leaves it out, since it saves too little to be worth one more supplier.</source>
        <translation>取引先を増やすほどの節約にならないため、判定には含まれていません。</translation>
    </message>
    <message>
        <source>Renewals are taken to start from the same price.</source>
        <translation>更新時も同じ価格を起点とします。</translation>
    </message>
    <message numerus="yes">
        <source>A term of %n month(s)</source>
        <translation>
            <numerusform>契約期間 %n か月</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing paid in advance</source>
        <translation>前払いなし</translation>
    </message>
    <message>
        <source>%1 paid in advance</source>
        <translation>前払い %1</translation>
    </message>
    <message>
        <source>All GPUs from the start</source>
        <translation>最初から全 GPU</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the GPUs for the first %n month(s)</source>
        <translation>
            <numerusform>最初の %n か月は GPU の %1 のみ</numerusform>
        </translation>
    </message>
    <message>
        <source>A price that falls by %1 each year</source>
        <translation>毎年 %1 下がる価格</translation>
    </message>
    <message>
        <source>An exit fee of %1 of the remaining rent</source>
        <translation>残り賃料の %1 の解約料</translation>
    </message>
    <message>
        <source>Delivery within %1</source>
        <translation>%1 以内の納品</translation>
    </message>
    <message>
        <source>Delivery a month earlier</source>
        <translation>納期を 1 か月前倒し</translation>
    </message>
    <message>
        <source>%1 of storage included</source>
        <translation>ストレージ %1 込み</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>100万トークン</translation>
    </message>
    <message>
        <source>A node</source>
        <translation>1 ノード</translation>
    </message>
    <message>
        <source>A GPU-hour</source>
        <translation>1 GPU 時間</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Your requirements rule out</source>
        <translation>要件により不可</translation>
    </message>
    <message>
        <source>Ask for these, in this order. They save</source>
        <translation>この順に要求します。節約額</translation>
    </message>
    <message>
        <source>Give these away, in this order. They cost</source>
        <translation>この順に譲歩します。費用</translation>
    </message>
    <message>
        <source>Worth nothing to you</source>
        <translation>自社には価値なし</translation>
    </message>
    <message>
        <source>This offer has nothing to trade but its price.</source>
        <translation>この提案で交渉できるのは価格だけです。</translation>
    </message>
    <message>
        <source>Each change is priced alone, with the plan searched afresh.</source>
        <translation>各変更は単独で、プランを探索し直して評価します。</translation>
    </message>
    <message>
        <source>An exit fee counts only if demand may fall so far that leaving pays.</source>
        <translation>解約料が意味を持つのは、解約が得になるほど需要が下がりうる場合だけです。</translation>
    </message>
    <message>
        <source>A step down and an exit fee count only in a term of over a year.</source>
        <translation>毎年の値下げと解約料は、契約期間が 1 年を超える場合だけ意味を持ちます。</translation>
    </message>
    <message>
        <source>Thank you for your offer.</source>
        <translation>ご提案ありがとうございます。</translation>
    </message>
    <message>
        <source>We also ask for:</source>
        <translation>あわせて次の点をお願いします：</translation>
    </message>
    <message>
        <source>In return, we could consider:</source>
        <translation>その代わりに、次の点を検討できます：</translation>
    </message>
    <message>
        <source>This proposal is subject to our approval and to contract.</source>
        <translation>本提案は、弊社内の承認と契約締結を条件とします。</translation>
    </message>
    <message>
        <source>There is no counter-offer, since even half the price would leave you no room.</source>
        <translation>半額でも余地がないため、対案はありません。</translation>
    </message>
    <message>
        <source>An API can run only inference of the same model whose throughput is known, and there is none.</source>
        <translation>API が処理できるのは、スループットが既知で同じモデルの推論だけですが、該当するものがありません。</translation>
    </message>
    <message>
        <source>%1 for a million output tokens</source>
        <translation>出力 100万トークンあたり %1</translation>
    </message>
    <message>
        <source>%1 for a million input tokens</source>
        <translation>入力 100万トークンあたり %1</translation>
    </message>
    <message>
        <source>Stay on %1, by the token and with no term</source>
        <translation>%1 を継続（トークン課金、契約期間なし）</translation>
    </message>
    <message>
        <source>Use %1 from %2, by the token and with no term</source>
        <translation>%2 から %1 を利用（トークン課金、契約期間なし）</translation>
    </message>
    <message>
        <source>Keep today’s fleet, paid by use and with no term</source>
        <translation>現在のフリートを継続（従量課金、契約期間なし）</translation>
    </message>
    <message>
        <source>Do not renew %2, and pay by the token on %1</source>
        <translation>%2 は更新せず、%1 をトークン課金で利用</translation>
    </message>
    <message>
        <source>What does a million input tokens cost?</source>
        <translation>入力 100万トークンの価格はいくらですか？</translation>
    </message>
    <message>
        <source>Is cached input cheaper, and at what price?</source>
        <translation>キャッシュ済み入力は安くなりますか？その価格は？</translation>
    </message>
    <message>
        <source>What does a million output tokens cost?</source>
        <translation>出力 100万トークンの価格はいくらですか？</translation>
    </message>
    <message>
        <source>Which model do you serve exactly, and at what precision?</source>
        <translation>正確にはどのモデルを、どの精度で提供していますか？</translation>
    </message>
    <message>
        <source>%1 tokens at %2 a million</source>
        <translation>%1 トークン、100万あたり %2</translation>
    </message>
    <message>
        <source>Monthly spend</source>
        <translation>月間支出</translation>
    </message>
    <message>
        <source>A counter-offer to copy:</source>
        <translation>コピー用の対案：</translation>
    </message>
    <message>
        <source>Self-hosting is cheaper at every volume shown.</source>
        <translation>表示範囲のどの量でも自前運用のほうが安くなります。</translation>
    </message>
    <message>
        <source>Even at %1 tokens a month, self-hosting is not cheaper.</source>
        <translation>月間 %1 トークンでも自前運用は安くなりません。</translation>
    </message>
    <message>
        <source>No API meets the requirements of this work.</source>
        <translation>この処理の要件を満たす API はありません。</translation>
    </message>
    <message>
        <source>No way of self-hosting meets the requirements.</source>
        <translation>要件を満たす自前運用の方法はありません。</translation>
    </message>
    <message>
        <source>At your %1 tokens a month, a million cost %2 on %3 and %4 self-hosted.</source>
        <translation>月間 %1 トークンでは、100万トークンあたり %3 で %2、自前運用で %4 です。</translation>
    </message>
    <message>
        <source>A plan with both makes that %1.</source>
        <translation>両方を使うプランなら %1 になります。</translation>
    </message>
    <message>
        <source>Expected cost over the horizon, against the first month’s tokens. Self-hosting counts what this work adds to the best plan, with its staff and its move.</source>
        <translation>初月のトークン数に対する評価期間全体の期待コスト。自前運用は、この処理が最良のプランに上乗せする分（人件費と移行を含む）を数えます。</translation>
    </message>
    <message>
        <source>By the token</source>
        <translation>トークン課金</translation>
    </message>
    <message>
        <source>Self-hosted</source>
        <translation>自前運用</translation>
    </message>
    <message>
        <source>The best mix of both</source>
        <translation>両方の最良の組み合わせ</translation>
    </message>
    <message>
        <source>%1, in and out together. %2</source>
        <translation>%1（入出力の合計）。%2</translation>
    </message>
    <message>
        <source>%1, in and out together, for requests of %3 in and %4 out. %2</source>
        <translation>%1（入出力の合計、入力 %3・出力 %4 のリクエスト）。%2</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>撤退</translation>
    </message>
    <message>
        <source>The offer: %1</source>
        <translation>提案：%1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>現在：%1</translation>
    </message>
    <message>
        <source>%1 tokens a month</source>
        <translation>月間 %1 トークン</translation>
    </message>
    <message>
        <source>What is known of it</source>
        <translation>わかっていること</translation>
    </message>
    <message>
        <source>API or GPUs</source>
        <translation>API か GPU か</translation>
    </message>
    <message>
        <source>For a report: appendices to add, such as accounts,assumptions, or suggested, or all.</source>
        <translation>レポート用：追加する付録（例：accounts,assumptions、suggested、all）。</translation>
    </message>
    <message>
        <source>For a report: the plan to propose in place of the verdict.</source>
        <translation>レポート用：判定の代わりに提案するプラン。</translation>
    </message>
    <message>
        <source>For a report: why you propose that plan.</source>
        <translation>レポート用：そのプランを提案する理由。</translation>
    </message>
    <message>
        <source>These appendices bear on the decision: %1. Add them with --appendices suggested.</source>
        <translation>次の付録は判断に関係します：%1。--appendices suggested で追加できます。</translation>
    </message>
    <message>
        <source>No work runs on %1, so there is nothing to sign.</source>
        <translation>%1 で実行される処理がないため、契約するものがありません。</translation>
    </message>
    <message>
        <source>The paper proposes “%1”, and there is no such plan. Choose another.</source>
        <translation>資料は「%1」を提案していますが、そのプランはありません。別のプランを選んでください。</translation>
    </message>
    <message>
        <source>The paper proposes “%1”, which the requirements exclude. Choose another plan.</source>
        <translation>資料は「%1」を提案していますが、要件により除外されています。別のプランを選んでください。</translation>
    </message>
    <message>
        <source>Cash saved</source>
        <translation>節約した現金</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>今後の進め方</translation>
    </message>
    <message>
        <source>The rules of thumb lean to the cloud, as this plan does.</source>
        <translation>経験則も、このプランと同じくクラウド寄りです。</translation>
    </message>
    <message>
        <source>Just below %1, “%2” is the cheapest.</source>
        <translation>%1 を少し下回ると「%2」が最安です。</translation>
    </message>
    <message>
        <source>From %1, “%2” is the cheapest.</source>
        <translation>%1 以上では「%2」が最安です。</translation>
    </message>
    <message>
        <source>Costs include staff, idle GPUs, failures and the move. Payback is against staying put.</source>
        <translation>コストには人件費、遊休 GPU、障害、移行を含みます。回収期間は現状維持との比較です。</translation>
    </message>
    <message>
        <source>“As planned” is the cost if the forecast comes true. The expected cost also allows for demand being %1 lower or higher after a year.</source>
        <translation>「計画どおり」は予測が当たった場合のコストです。期待コストは、1 年後の需要が %1 上下する可能性も織り込みます。</translation>
    </message>
    <message>
        <source>Why it differs from “%1”</source>
        <translation>「%1」との差の内訳</translation>
    </message>
    <message>
        <source>What could lower the cost further</source>
        <translation>さらにコストを下げる余地</translation>
    </message>
    <message>
        <source>The lines are the GPUs that we need, and the areas under them are where we get them.</source>
        <translation>線は必要な GPU 数、その下の面は調達先を示します。</translation>
    </message>
    <message>
        <source>The workload is “%1”.</source>
        <translation>ワークロードは「%1」です。</translation>
    </message>
    <message>
        <source>Rings mark where two plans change places.</source>
        <translation>丸印は 2 つのプランの順位が入れ替わる点です。</translation>
    </message>
    <message>
        <source>Our utilization is %1.</source>
        <translation>当社の稼働率は %1 です。</translation>
    </message>
    <message>
        <source>Priced by use, our work comes to %1 a month, which can differ from our bill.</source>
        <translation>使用量で換算すると当社の処理は月 %1 で、実際の請求額とは異なる場合があります。</translation>
    </message>
    <message>
        <source>A training run takes %1.</source>
        <translation>1 回の学習には %1 かかります。</translation>
    </message>
    <message>
        <source>The same plan is the cheapest at every value shown.</source>
        <translation>表示範囲のどの値でも同じプランが最安です。</translation>
    </message>
    <message>
        <source>And this plan</source>
        <translation>このプランとの関係</translation>
    </message>
    <message>
        <source>These are the trade’s rules of thumb. They are a check on the figures, and play no part in them.</source>
        <translation>これらは業界の経験則です。数値の確認に使うもので、計算には含まれません。</translation>
    </message>
    <message>
        <source>All that you have written for the board paper, whether it is printed or not</source>
        <translation>取締役会資料用に書いたすべての文章（印刷されないものも含む）</translation>
    </message>
    <message>
        <source>We use %1 tokens a month. On “%2”, that costs %3 a month.</source>
        <translation>当社は月に %1 トークンを使っています。「%2」での費用は月 %3 です。</translation>
    </message>
    <message>
        <source>We use %1 on average and %2 at peak. On “%3”, that costs %4 a month with everything included.</source>
        <translation>当社は平均 %1、ピーク時 %2 を使っています。「%3」での費用は総額で月 %4 です。</translation>
    </message>
    <message>
        <source>no engineer</source>
        <translation>エンジニア 0 人</translation>
    </message>
    <message>
        <source>less than one engineer</source>
        <translation>エンジニア 1 人未満</translation>
    </message>
    <message numerus="yes">
        <source>about %n engineer(s)</source>
        <translation>
            <numerusform>エンジニア約 %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Running it takes %1, where today it takes %2.</source>
        <translation>運用には%1が必要です（現在は%2）。</translation>
    </message>
    <message>
        <source>The costs include a renewal in %1, which this resolution does not approve.</source>
        <translation>コストには %1 の更新を含みますが、本決議はその更新を承認するものではありません。</translation>
    </message>
    <message>
        <source>If “%1” is %3 and not %2, “%4” is the cheapest.</source>
        <translation>「%1」が %2 ではなく %3 なら、「%4」が最安です。</translation>
    </message>
    <message>
        <source>No one guess changes which plan is the cheapest, within the range that we tried.</source>
        <translation>試した範囲では、仮定を 1 つ変えても最安のプランは変わりません。</translation>
    </message>
    <message>
        <source>Leaving the contract in %1 would cost %2 on top of what we have paid by then.</source>
        <translation>%1 に解約すると、それまでの支払いに加えて %2 かかります。</translation>
    </message>
    <message>
        <source>Leaving the contract in %1 would cost %2 more, but nothing that we have prepaid would come back.</source>
        <translation>%1 に解約した場合の追加費用は %2 ですが、前払い分は戻りません。</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would leave %2 of the loan to repay.</source>
        <translation>%1 にハードウェアを売却すると、借入金が %2 残ります。</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would bring about %2, after repaying the loan.</source>
        <translation>%1 にハードウェアを売却すると、借入金の返済後に約 %2 が残ります。</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would bring about %2.</source>
        <translation>%1 にハードウェアを売却すると、約 %2 になります。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an option and a sentence</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing new is signed for a term, so there is no new cost of getting out.</source>
        <translation>期間のある契約を新たに結ばないため、新たな撤退費用はありません。</translation>
    </message>
    <message>
        <source>For that we pay a premium of %1, or %2, over the cheapest plan, “%3”.</source>
        <translation>そのために、最安のプラン「%3」より %1（%2）多く支払います。</translation>
    </message>
    <message>
        <source>It is the one plan that meets the requirements, so no simulated future has a cheaper one.</source>
        <translation>要件を満たす唯一のプランのため、どのシミュレーションでもより安いプランはありません。</translation>
    </message>
    <message>
        <source>The result is robust.</source>
        <translation>結果は堅牢です。</translation>
    </message>
    <message>
        <source>It is a close call, so things other than cost may decide.</source>
        <translation>僅差のため、コスト以外の要素で決めることもできます。</translation>
    </message>
    <message>
        <source>The result is sensitive to how things turn out.</source>
        <translation>結果は今後の展開に左右されます。</translation>
    </message>
    <message>
        <source>The plan is the cheapest in %1 of %2 simulated futures.</source>
        <translation>このプランは %2 通りのシミュレーションの %1 で最安です。</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted
As planned: %1</source>
        <translation>
            <numerusform>%n か月、割引後
計画どおり：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of it at signature</source>
        <translation>うち契約時に %1</translation>
    </message>
    <message>
        <source>Nothing at signature</source>
        <translation>契約時の支払いなし</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Premium</source>
        <translation>割増額</translation>
    </message>
    <message>
        <source>Against the cheapest plan</source>
        <translation>最安のプランとの比較</translation>
    </message>
    <message>
        <source>“%1” costs %2, which is %3 more.</source>
        <translation>「%1」は %2 で、%3 高くなります。</translation>
    </message>
    <message>
        <source>“%1” costs the same.</source>
        <translation>「%1」も同額です。</translation>
    </message>
    <message>
        <source>The next best quote, “%1”, costs %2 and commits %3.</source>
        <translation>次に良い見積もり「%1」は %2 で、コミット額は %3 です。</translation>
    </message>
    <message>
        <source>Cash saved against staying put, added up over time, if the forecast comes true</source>
        <translation>現状維持に対する現金の節約額の累計（予測どおりの場合）</translation>
    </message>
    <message>
        <source>The board is asked to approve this plan</source>
        <translation>次のプランの承認をお願いします</translation>
    </message>
    <message>
        <source>Staying put fails our requirements (%1).</source>
        <translation>現状維持は当社の要件を満たしません（%1）。</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>このプランの理由</translation>
    </message>
    <message>
        <source>Guesses that decide</source>
        <translation>結果を左右する仮定</translation>
    </message>
    <message>
        <source>Getting out</source>
        <translation>撤退する場合</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>✓ marks a quote or a figure of our own, and * a guess. The rest are list prices, or have no source.</source>
        <translation>✓ は見積もりまたは当社の数値、* は仮定です。それ以外は定価か、出典のない値です。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a heading and its line</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>For all options</source>
        <translation>すべての選択肢に共通</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more workload(s).</source>
        <translation>
            <numerusform>ほかに %n 件のワークロードがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The dearest fiscal year, %1, takes %2 in cash.</source>
        <translation>最も支出の多い会計年度（%1）には、現金 %2 が必要です。</translation>
    </message>
    <message>
        <source>Cash if the forecast comes true, not discounted, so it differs from the costs on page one. Capital is hardware bought, less hardware sold and grants. What is settled at the horizon, such as resale value, belongs in no year’s budget. Our accounts may treat a long lease as capital.</source>
        <translation>予測どおりの場合の現金で、割引前のため 1 ページ目のコストとは異なります。設備投資は、ハードウェアの購入額から売却額と助成金を引いたものです。再販価値など評価期間末の精算は、どの年度の予算にも入りません。長期リースは会計上、設備投資として扱われることがあります。</translation>
    </message>
    <message>
        <source>Source of funds</source>
        <translation>資金の出所</translation>
    </message>
    <message>
        <source>Moving is the setup, and today’s bill until it ends.</source>
        <translation>移行は、初期費用と、終了までの現在の請求です。</translation>
    </message>
    <message>
        <source>On “%1”, GPUs that do useful work take %2 of the %3.</source>
        <translation>「%1」では、%3 のうち %2 が有効な処理をする GPU の費用です。</translation>
    </message>
    <message>
        <source>“%1” is not the cheapest plan, so give the board your reason for it.</source>
        <translation>「%1」は最安のプランではありません。取締役会に示す理由を入力してください。</translation>
    </message>
    <message>
        <source>In eight simulated futures of ten, the plan costs between %1 and %2.</source>
        <translation>シミュレーションの 10 回中 8 回で、プランのコストは %1 から %2 の間です。</translation>
    </message>
    <message>
        <source>Each stress comes after we have signed. Demand changes in %1. When GPUs run short, there are half as many on spot, and on demand they cost a quarter more.</source>
        <translation>各ストレスは契約後に起こるものとします。需要は %1 に変化します。GPU が不足すると、スポットは半減し、オンデマンドは 25% 値上がりします。</translation>
    </message>
    <message>
        <source>What the figures take for granted</source>
        <translation>数値の前提</translation>
    </message>
    <message>
        <source>Every provider is taken to deliver, and to stay in business.</source>
        <translation>どのプロバイダーも納品を果たし、事業を続けるものとします。</translation>
    </message>
    <message>
        <source>Other risks that we see</source>
        <translation>当社が認識するその他のリスク</translation>
    </message>
    <message>
        <source>Every plan under stress</source>
        <translation>ストレス下の各プラン</translation>
    </message>
    <message>
        <source>Profit and cash differ, because of a purchase, a lease or tax.</source>
        <translation>購入、リース、税のために、利益と現金が一致しません。</translation>
    </message>
    <message>
        <source>Another plan could well turn out cheaper.</source>
        <translation>別のプランのほうが安くなる可能性が十分あります。</translation>
    </message>
    <message>
        <source>You have pinned what-ifs.</source>
        <translation>登録したケースがあります。</translation>
    </message>
    <message>
        <source>Failures cost enough to matter here.</source>
        <translation>障害のコストが無視できません。</translation>
    </message>
    <message>
        <source>The move has a plan of its own, or is a large part of the cost.</source>
        <translation>移行に個別の計画があるか、移行がコストの大きな部分を占めます。</translation>
    </message>
    <message>
        <source>What it does to each fiscal year</source>
        <translation>各会計年度への影響</translation>
    </message>
    <message>
        <source>The alternatives</source>
        <translation>代替案</translation>
    </message>
    <message>
        <source>The risks</source>
        <translation>リスク</translation>
    </message>
    <message>
        <source>What we assume</source>
        <translation>前提条件</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Accounts and funding</source>
        <translation>会計と資金</translation>
    </message>
    <message>
        <source>The simulation in detail</source>
        <translation>シミュレーションの詳細</translation>
    </message>
    <message>
        <source>Every input</source>
        <translation>すべての入力値</translation>
    </message>
    <message>
        <source>Method and limits</source>
        <translation>方法と限界</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <comment>glossary</comment>
        <translation>ベアメタル</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>glossary</comment>
        <translation>バースト</translation>
    </message>
    <message>
        <source>A short spell of high demand. Bursty work is either very busy or nearly idle.</source>
        <translation>短時間の需要の急増。バースト的な処理は、非常に忙しいかほぼ停止かのどちらかです。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <comment>glossary</comment>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>A saved copy of a training run. After a failure, the run goes on from there.</source>
        <translation>学習の途中経過の保存。障害の後はそこから再開します。</translation>
    </message>
    <message>
        <source>Colocation</source>
        <comment>glossary</comment>
        <translation>コロケーション</translation>
    </message>
    <message>
        <source>Renting space, power and cooling for our own hardware in someone else’s data center.</source>
        <translation>自社ハードウェア用に、他社のデータセンターの場所、電力、冷却を借りること。</translation>
    </message>
    <message>
        <source>Committed</source>
        <comment>glossary</comment>
        <translation>コミット額</translation>
    </message>
    <message>
        <source>What we must pay once we have signed, whether or not we use the GPUs.</source>
        <translation>契約後は、GPU を使うかどうかにかかわらず支払う額。</translation>
    </message>
    <message>
        <source>Cutover</source>
        <comment>glossary</comment>
        <translation>切り替え</translation>
    </message>
    <message>
        <source>The day from which the work runs at its new place.</source>
        <translation>処理が新しい場所で動き始める日。</translation>
    </message>
    <message>
        <source>Egress</source>
        <comment>glossary</comment>
        <translation>エグレス</translation>
    </message>
    <message>
        <source>Data that leaves a provider’s network. Clouds charge for it by the gigabyte.</source>
        <translation>プロバイダーのネットワークから出るデータ。クラウドではギガバイト単位で課金されます。</translation>
    </message>
    <message>
        <source>Exit fee</source>
        <comment>glossary</comment>
        <translation>解約料</translation>
    </message>
    <message>
        <source>What it costs to leave a contract early, as a share of the remaining rent.</source>
        <translation>契約を途中でやめる費用。残り賃料に対する割合で表します。</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <comment>glossary</comment>
        <translation>期待コスト</translation>
    </message>
    <message>
        <source>The present cost, averaged over a low, the planned and a high demand. Plans are ranked by it.</source>
        <translation>需要が低い場合、計画どおり、高い場合の現在価値コストの平均。プランの順位はこれで決まります。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <comment>glossary</comment>
        <translation>グッドプット</translation>
    </message>
    <message>
        <source>The share of GPU time that does useful work. The rest is lost to failures and reruns.</source>
        <translation>GPU 時間のうち有効な処理の割合。残りは障害とやり直しで失われます。</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <comment>glossary</comment>
        <translation>GPU 時間</translation>
    </message>
    <message>
        <source>One GPU for one hour, the unit of most prices. A GPU is the chip on which AI models run.</source>
        <translation>GPU 1 基を 1 時間使う量で、多くの価格の単位。GPU は AI モデルを動かすチップです。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <comment>glossary</comment>
        <translation>評価期間</translation>
    </message>
    <message>
        <source>Inference</source>
        <comment>glossary</comment>
        <translation>推論</translation>
    </message>
    <message>
        <source>Running a finished model to answer users.</source>
        <translation>完成したモデルを動かしてユーザーに応答すること。</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <comment>glossary</comment>
        <translation>インターコネクト</translation>
    </message>
    <message>
        <source>The fast network between servers, which large training runs need.</source>
        <translation>大規模な学習に必要な、サーバー間の高速ネットワーク。</translation>
    </message>
    <message>
        <source>Latency</source>
        <comment>glossary</comment>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>The time that a request takes to get to the GPUs and back.</source>
        <translation>リクエストが GPU との間を往復する時間。</translation>
    </message>
    <message>
        <source>Node</source>
        <comment>glossary</comment>
        <translation>ノード</translation>
    </message>
    <message>
        <source>One server, usually with eight GPUs. Contracts and hardware come in whole nodes.</source>
        <translation>通常 GPU 8 基を積むサーバー 1 台。契約もハードウェアもノード単位です。</translation>
    </message>
    <message>
        <source>On demand</source>
        <comment>glossary</comment>
        <translation>オンデマンド</translation>
    </message>
    <message>
        <source>GPUs that are rented by the hour. They can be given back at any time, and cost the most.</source>
        <translation>時間単位で借りる GPU。いつでも返せますが、最も高価です。</translation>
    </message>
    <message>
        <source>Overflow</source>
        <comment>glossary</comment>
        <translation>オーバーフロー</translation>
    </message>
    <message>
        <source>Where the work goes when our own or leased GPUs are full.</source>
        <translation>自社所有やリースの GPU が満杯のときの処理の行き先。</translation>
    </message>
    <message>
        <source>Payback</source>
        <comment>glossary</comment>
        <translation>回収期間</translation>
    </message>
    <message>
        <source>The time from which a plan has paid out no more cash than staying put.</source>
        <translation>プランの支払累計が現状維持を上回らなくなるまでの期間。</translation>
    </message>
    <message>
        <source>Peak funding</source>
        <comment>glossary</comment>
        <translation>最大資金需要</translation>
    </message>
    <message>
        <source>The most extra cash that a plan needs at any time.</source>
        <translation>プランが追加で必要とする現金の最大額。</translation>
    </message>
    <message>
        <source>Present cost</source>
        <comment>glossary</comment>
        <translation>現在価値コスト</translation>
    </message>
    <message>
        <source>All payments over the horizon in today’s money, so that later ones count for less.</source>
        <translation>評価期間の全支払いを現在の価値に直した額。先の支払いほど小さく数えます。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>glossary</comment>
        <translation>段階導入</translation>
    </message>
    <message>
        <source>Delivery in stages, so that we pay for fewer GPUs at first.</source>
        <translation>段階的な納品。最初は少ない GPU の分だけ支払います。</translation>
    </message>
    <message>
        <source>Regret</source>
        <comment>glossary</comment>
        <translation>リグレット</translation>
    </message>
    <message>
        <source>What a plan costs more than the one that would have been best in hindsight.</source>
        <translation>後から見て最良だったプランより余分にかかる額。</translation>
    </message>
    <message>
        <source>Single tenant</source>
        <comment>glossary</comment>
        <translation>専有テナント</translation>
    </message>
    <message>
        <source>Hardware that no other customer shares.</source>
        <translation>他の顧客と共有しないハードウェア。</translation>
    </message>
    <message>
        <source>Spot</source>
        <comment>glossary</comment>
        <translation>スポット</translation>
    </message>
    <message>
        <source>A cloud’s spare GPUs at a discount. It can take them back at any moment.</source>
        <translation>クラウドの余剰 GPU の割引提供。いつでも回収される可能性があります。</translation>
    </message>
    <message>
        <source>Stress</source>
        <comment>glossary</comment>
        <translation>ストレス</translation>
    </message>
    <message>
        <source>A test of the plan against one bad turn, such as demand halving after we have signed.</source>
        <translation>契約後の需要半減など、悪い展開を 1 つ想定したプランの試験。</translation>
    </message>
    <message>
        <source>Token</source>
        <comment>glossary</comment>
        <translation>トークン</translation>
    </message>
    <message>
        <source>A piece of a word. Hosted language models are priced by the million tokens.</source>
        <translation>単語の断片。ホスト型の言語モデルは 100万トークン単位で課金されます。</translation>
    </message>
    <message>
        <source>Utilization</source>
        <comment>glossary</comment>
        <translation>稼働率</translation>
    </message>
    <message>
        <source>Average demand as a share of peak demand. At 50%, GPUs bought for the peak are half idle.</source>
        <translation>ピーク需要に対する平均需要の割合。50% なら、ピークに合わせた GPU の半分が遊びます。</translation>
    </message>
    <message>
        <source>Workload</source>
        <comment>glossary</comment>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>One kind of work for the GPUs, such as training or inference.</source>
        <translation>学習や推論など、GPU で行う処理の種類。</translation>
    </message>
    <message>
        <source>which costs %1</source>
        <translation>現状は %1</translation>
    </message>
    <message>
        <source>Staying put costs %1 more than this plan.</source>
        <translation>現状維持はこのプランより %1 高くなります。</translation>
    </message>
    <message>
        <source>If the forecast comes true, it saves %1 in cash until the signed term or the horizon ends.</source>
        <translation>予測どおりなら、契約期間または評価期間の終わりまでに現金 %1 を節約します。</translation>
    </message>
    <message>
        <source>%1 owed later</source>
        <translation>期間後に %1</translation>
    </message>
    <message>
        <source>The rules of thumb favour owning over leasing, given the scale, the utilization, the team and the facility.</source>
        <translation>規模、稼働率、チーム、施設から見て、経験則はリースより所有を支持します。</translation>
    </message>
    <message>
        <source>The rules of thumb favour leasing over owning, which would take: %1.</source>
        <translation>経験則は所有よりリースを支持します。所有に必要な条件：%1。</translation>
    </message>
    <message>
        <source>All costs are after tax at %1, which an accountant should confirm.</source>
        <translation>コストはすべて税率 %1 の税引後です。会計士の確認が必要です。</translation>
    </message>
    <message>
        <source>Each loan is taken to be at the market rate, so that only its fee adds to the cost. Interest rates can be compared only with a borrowing rate.</source>
        <translation>各借入は市場金利とみなすため、コストに加わるのは手数料だけです。金利の比較には借入金利の入力が必要です。</translation>
    </message>
    <message>
        <source>Immediate delivery</source>
        <translation>即時納品</translation>
    </message>
    <message>
        <source>%1 for the %2</source>
        <comment>a price and a GPU model</comment>
        <translation>%2 は %1</translation>
    </message>
    <message>
        <source>Price: %1.</source>
        <translation>価格：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Sum not to exceed: %1 in the first %n month(s), which is %2 for all costs plus a contingency of %3.</source>
        <translation>
            <numerusform>上限額：最初の %n か月で %1（全費用 %2 に予備費 %3 を加えた額）。</numerusform>
        </translation>
    </message>
    <message>
        <source>the vendor of “%1”</source>
        <translation>「%1」の提供元</translation>
    </message>
    <message>
        <source>a vendor still to be chosen</source>
        <translation>今後選定するベンダー</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no counterparty</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>the chief financial officer</source>
        <translation>最高財務責任者</translation>
    </message>
    <message numerus="yes">
        <source>We review this decision within %n month(s).</source>
        <translation>
            <numerusform>この決定を %n か月以内に見直すこと。</numerusform>
        </translation>
    </message>
    <message>
        <source>We get a written quote at that price or less.</source>
        <translation>この価格以下の見積書を取得すること。</translation>
    </message>
    <message>
        <source>The contract matches the quote.</source>
        <translation>契約が見積もりと一致すること。</translation>
    </message>
    <message>
        <source>A test on our own work confirms the speed of the GPUs.</source>
        <translation>当社の処理での試験で GPU の速度を確認すること。</translation>
    </message>
    <message>
        <source>Counsel confirms that the plan meets the requirement “%1”.</source>
        <translation>プランが要件「%1」を満たすことを法務が確認すること。</translation>
    </message>
    <message>
        <source>Counterparty: %1.</source>
        <translation>契約相手：%1。</translation>
    </message>
    <message>
        <source>Who may sign: %1.</source>
        <translation>署名権者：%1。</translation>
    </message>
    <message>
        <source>Conditions: %1</source>
        <translation>条件：%1</translation>
    </message>
    <message>
        <source>The plan, its dates or its sum have changed since you wrote the resolution. Check your wording in the board report’s settings.</source>
        <translation>決議文を書いた後に、プラン、日付、金額のいずれかが変わりました。レポートの設定で文面を確認してください。</translation>
    </message>
    <message>
        <source>How far prices and delays could be off is assumed, and not measured.</source>
        <translation>価格や遅延の振れ幅は仮定で、実測ではありません。</translation>
    </message>
    <message>
        <source>For some inputs, how far they could be off is assumed, and not measured.</source>
        <translation>一部の入力値の振れ幅は仮定で、実測ではありません。</translation>
    </message>
    <message>
        <source>Reruns waste %2 of the hours on %1</source>
        <translation>%1 では時間の %2 がやり直しで失われます</translation>
    </message>
    <message>
        <source>%1 GPUs, and %2 at peak</source>
        <translation>平均 %1 基、ピーク %2 基</translation>
    </message>
    <message>
        <source>Spend stays the same, so a lower utilization means a higher peak.</source>
        <translation>支出は一定のため、稼働率が下がるとピークが上がります。</translation>
    </message>
    <message>
        <source>The peak stays the same, so a lower utilization means less spend.</source>
        <translation>ピークは一定のため、稼働率が下がると支出が減ります。</translation>
    </message>
    <message>
        <source>Utilization stays the same, so more spend means a higher peak.</source>
        <translation>稼働率は一定のため、支出が増えるとピークが上がります。</translation>
    </message>
    <message>
        <source>Everything else stays the same.</source>
        <translation>ほかはすべて一定です。</translation>
    </message>
    <message>
        <source>Expected cost of a useful GPU-hour, at the same utilization</source>
        <translation>有効 GPU 時間あたりの期待コスト（稼働率一定）</translation>
    </message>
    <message>
        <source>Expected cost, discounted, at the same peak</source>
        <translation>期待コスト（割引後、ピーク一定）</translation>
    </message>
    <message>
        <source>Expected cost of the same work, discounted, at the same spend</source>
        <translation>同じ処理の期待コスト（割引後、支出一定）</translation>
    </message>
    <message>
        <source>Present cost of a useful GPU-hour, at the same utilization</source>
        <translation>有効 GPU 時間あたりの現在価値コスト（稼働率一定）</translation>
    </message>
    <message>
        <source>Present (discounted) cost, at the same spend</source>
        <translation>現在価値コスト（支出一定）</translation>
    </message>
    <message>
        <source>Present (discounted) cost of the same work, at the same spend</source>
        <translation>同じ処理の現在価値コスト（支出一定）</translation>
    </message>
    <message>
        <source>Present (discounted) cost, at the same peak</source>
        <translation>現在価値コスト（ピーク一定）</translation>
    </message>
    <message>
        <source>What could happen</source>
        <translation>起こりうること</translation>
    </message>
    <message>
        <source>The plan then costs</source>
        <translation>その場合のコスト</translation>
    </message>
    <message>
        <source>Cheapest then</source>
        <translation>その場合の最安</translation>
    </message>
    <message>
        <source>By</source>
        <translation>差額</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>このプラン</translation>
    </message>
    <message>
        <source>In the case “%1”, the plan costs %2, which is %3 more than “%4” would.</source>
        <translation>「%1」の場合、プランのコストは %2 で、「%4」より %3 高くなります。</translation>
    </message>
    <message>
        <source>That is also the dearest case, at %1 above the plan.</source>
        <translation>これは最も高くつく場合でもあり、計画を %1 上回ります。</translation>
    </message>
    <message>
        <source>The dearest case, “%1”, adds %2 and brings the cost to %3.</source>
        <translation>最も高くつく「%1」の場合は %2 増え、コストは %3 になります。</translation>
    </message>
    <message>
        <source>An API and self-hosting can be compared only for the same model, at the same precision and speed.</source>
        <translation>API と自前運用を比較できるのは、モデル、精度、速度が同じ場合だけです。</translation>
    </message>
    <message>
        <source>One %1 is taken to do the work of %2, which only a test on the real work can confirm.</source>
        <translation>%1 1 基で %2 分の処理ができるとしていますが、実際の処理での試験でしか確認できません。</translation>
    </message>
    <message numerus="yes">
        <source>The hardware has %n month(s) of service left at the horizon, and is valued as if it stays in use.</source>
        <translation>
            <numerusform>ハードウェアは評価期間末に耐用期間が %n か月残り、使い続ける前提で評価しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contract runs %n month(s) longer than this plan. If the GPUs are not needed then, it costs %1 more.</source>
        <translation>
            <numerusform>契約はこのプランより %n か月長く続きます。その間 GPU が不要なら、%1 余分にかかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The typed choices of overflow, work and month cost %1. There is a cheaper plan if they are left open.</source>
        <translation>固定したオーバーフロー先、処理、月の選択に %1 かかっています。自動にすればより安いプランがあります。</translation>
    </message>
    <message>
        <source>Pays back after %1</source>
        <translation>%1 で回収</translation>
    </message>
    <message>
        <source>Saved by %1</source>
        <translation>%1 までの節約額</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>付録：%1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>付録</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a word and its meaning</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The rules of thumb lean to leased or owned GPUs, as this plan does.</source>
        <translation>経験則も、このプランと同じくリースまたは自社所有の GPU 寄りです。</translation>
    </message>
    <message>
        <source>The runner-up’s price is a guess.</source>
        <translation>次点の価格は仮定です。</translation>
    </message>
    <message>
        <source>Whole servers that nobody else uses, leased for a fixed term or owned.</source>
        <translation>他社は使わないサーバー。一定期間リースするか、自社で所有します。</translation>
    </message>
    <message>
        <source>newly committed</source>
        <translation>新規コミット額</translation>
    </message>
    <message>
        <source>It would not be the cheapest anyway.</source>
        <translation>いずれにしても最安ではありません。</translation>
    </message>
    <message>
        <source>Keep today’s fleet as it is</source>
        <translation>現在のフリートをそのまま継続</translation>
    </message>
    <message>
        <source>%1 on “%2”</source>
        <comment>a price and an option</comment>
        <translation>「%2」は %1</translation>
    </message>
    <message>
        <source>It covers the order and the move. Staff and whatever is billed by use come on top.</source>
        <translation>これは発注と移行の費用です。人件費と従量課金分は別途かかります。</translation>
    </message>
    <message>
        <source>The grant is awarded.</source>
        <translation>助成金が交付されること。</translation>
    </message>
    <message>
        <source>The loan is agreed on these terms.</source>
        <translation>この条件で借入が成立すること。</translation>
    </message>
    <message>
        <source>Self-hosting all of it pays from about %1 tokens a month.</source>
        <translation>すべてを自前で運用すると、月間約 %1 トークンから得になります。</translation>
    </message>
    <message>
        <source>The verdict rests on a guess: “%1” is %2. If it were %3, %4 would win.</source>
        <translation>判定は仮定に依存しています。「%1」は %2 ですが、%3 なら %4 が最良になります。</translation>
    </message>
    <message>
        <source>Paying twice while the work moves</source>
        <translation>移行中の二重払い</translation>
    </message>
    <message>
        <source>Rent owed on running contracts</source>
        <translation>既存契約の未払い料金</translation>
    </message>
    <message>
        <source>The export lacks the rows that cancel the list price of hours under a savings plan, so those hours are counted at the plan’s price. Any part of the plan that went unused may be missing too.</source>
        <translation>このエクスポートには、Savings Plan の対象時間の定価を相殺する行がありません。そのため、これらの時間はプランの価格で計上します。プランの未使用分も含まれていない可能性があります。</translation>
    </message>
    <message>
        <source>Signed. The plan cost %1, and %2 is still to pay. What is paid at signature no longer counts, and prices are now fixed as typed.</source>
        <translation>契約済みです。プランのコストは %1 で、今後の支払いは %2 です。契約時の支払いは計上されなくなり、価格は入力どおりに確定しました。</translation>
    </message>
    <message>
        <source>This plan costs %1 more than staying put.</source>
        <translation>このプランは現状維持より %1 高くなります。</translation>
    </message>
    <message>
        <source>If the forecast comes true, it takes %1 more cash until the signed term or the horizon ends.</source>
        <translation>予測どおりなら、契約期間または評価期間の終わりまでに現金が %1 多く必要です。</translation>
    </message>
    <message>
        <source>Contracts that are already running still owe %1.</source>
        <translation>既存の契約には、まだ %1 の支払いが残っています。</translation>
    </message>
    <message>
        <source>Newly committed</source>
        <translation>新規コミット額</translation>
    </message>
    <message>
        <source>Sum not to exceed: %1, which is %2 at that price plus a contingency of %3.</source>
        <translation>上限額：%1（この価格での %2 に、予備費 %3 を加えた額）。</translation>
    </message>
    <message>
        <source>With the peaks left on an API, it already pays at %1.</source>
        <translation>ピークを API に任せれば、%1 ですでに割安になります。</translation>
    </message>
    <message>
        <source>The costs expect the price of %1 to follow the market until it is signed, from %2 to %3.</source>
        <translation>コストは、%1 の価格が契約時まで市場に連動し、%2 から %3 になると見込んでいます。</translation>
    </message>
    <message>
        <source>Self-hosting all pays</source>
        <translation>全量の自社運用が割安</translation>
    </message>
    <message>
        <source>Uncertain demand</source>
        <translation>需要の不確実性</translation>
    </message>
    <message>
        <source>“%1” can take its GPUs back at any moment, so the cost allows for losing %2 of the hours there.</source>
        <translation>「%1」は GPU をいつでも回収できるため、コストにはそこでの時間の %2 が失われることを見込んでいます。</translation>
    </message>
    <message>
        <source>That plan runs %1 of the work on %2.</source>
        <translation>そのプランは作業の %1 を%2で実行します。</translation>
    </message>
    <message>
        <source>Full-time engineers to run its plan</source>
        <translation>そのプランの運用に必要な専任エンジニア</translation>
    </message>
    <message>
        <source>“Data and fees” rests on assumed storage and egress, and on no bill of yours. Type your own under Options, All inputs.</source>
        <translation>「データと料金」は仮定のストレージと外向き転送に基づいており、実際の請求書には基づいていません。「選択肢」の「全入力項目」で実際の値を入力してください。</translation>
    </message>
    <message>
        <source>A price that falls by a further %1 each year, on top of the quoted steps</source>
        <translation>提示された段階的な値下げに加えて、毎年さらに %1 下がる価格</translation>
    </message>
    <message>
        <source>Give up %1 early, and keep the rest</source>
        <translation>%1 を早期に手放し、残りは維持する</translation>
    </message>
    <message>
        <source>%1 at first</source>
        <translation>当初は %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>%n か月後は %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Of that price, we pay %1.</source>
        <translation>この価格に対する支払い割合：%1。</translation>
    </message>
    <message>
        <source>Of the GPUs, we take and pay for %1.</source>
        <translation>受け取って支払う GPU の割合：%1。</translation>
    </message>
    <message>
        <source>%1 later, if renewed</source>
        <translation>更新すればその後 %1</translation>
    </message>
</context>
<context>
    <name>rackoner::AccountsView</name>
    <message>
        <source>By fiscal year</source>
        <translation>会計年度別</translation>
    </message>
    <message>
        <source>Click any sum to see its formula</source>
        <translation>金額をクリックすると計算式を表示します</translation>
    </message>
    <message>
        <source>Your accounts</source>
        <translation>自社の会計方針</translation>
    </message>
    <message>
        <source>Leases are discounted at the borrowing rate or, without one, at the discount rate</source>
        <translation>リースは借入利子率で、未入力の場合は割引率で割り引きます</translation>
    </message>
    <message>
        <source>Which contracts are leases</source>
        <translation>リースに該当する契約</translation>
    </message>
    <message>
        <source>Bare metal for over 12 months probably is, and a savings plan is not. Ask your accountant</source>
        <translation>12か月超のベアメタルはおそらく該当し、割引プランは該当しません。会計士に確認してください</translation>
    </message>
</context>
<context>
    <name>rackoner::AdoptionForm</name>
    <message>
        <source>Where the demand goes</source>
        <translation>需要の反映先</translation>
    </message>
    <message>
        <source>Replace the demand of %1</source>
        <translation>%1の需要を置き換え</translation>
    </message>
    <message>
        <source>Within a day, use is</source>
        <translation>1日の中での使用量</translation>
    </message>
    <message>
        <source>The GPUs were paid for</source>
        <translation>GPUの支払い方法</translation>
    </message>
    <message>
        <source>A GPU-hour’s price under the commitment</source>
        <translation>コミット契約でのGPU時間の単価</translation>
    </message>
    <message>
        <source>The commitment’s last month</source>
        <translation>コミット契約の最終月</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>rackoner::BillView</name>
    <message>
        <source>The first month’s bill</source>
        <translation>最初の月の請求額</translation>
    </message>
    <message>
        <source>What ends when</source>
        <translation>終了時期</translation>
    </message>
    <message>
        <source>Solid: signed or paid for. Pale: renewed if you stay put. Hatched: paid by the hour</source>
        <translation>濃色：契約済みまたは支払い済み。淡色：現状維持で更新。斜線：時間課金</translation>
    </message>
    <message>
        <source>What providers, colocation and power would invoice if you stay put. Staff and what was paid earlier are not in it</source>
        <translation>現状維持の場合にプロバイダー、コロケーション、電力会社が請求する額です。人件費と支払い済みの分は含みません</translation>
    </message>
</context>
<context>
    <name>rackoner::BriefDialog</name>
    <message>
        <source>Copy for outsiders</source>
        <translation>社外向けの資料</translation>
    </message>
    <message>
        <source>This tells a vendor or a landlord what you need. Tick an option to add its size and term, without its name. Then tick any of its prices that they may see.</source>
        <translation>ベンダーや貸主に必要なものを伝える資料です。選択肢にチェックを入れると、名前を伏せて規模と期間を追加します。続いて、見せてよい価格にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDFを保存…</translation>
    </message>
    <message>
        <source>The PDF holds what you see here, and nothing else.</source>
        <translation>PDFに含まれるのは、ここに表示されている内容だけです。</translation>
    </message>
</context>
<context>
    <name>rackoner::CashView</name>
    <message>
        <source>Why they differ</source>
        <translation>差が生じる理由</translation>
    </message>
    <message>
        <source>What an owned hour really costs</source>
        <translation>保有時の実際の時間単価</translation>
    </message>
    <message>
        <source>From the naive figure to the cost of a useful GPU-hour</source>
        <translation>単純計算の値から有効GPU時間単価まで</translation>
    </message>
    <message>
        <source>In present cost. Click a step to see how it comes about</source>
        <translation>現在価値コスト。各段をクリックすると算出過程を表示します</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>月別</translation>
    </message>
    <message>
        <source>Cash, not discounted. An order is paid as the month before it ends, and the last month includes the closing. Click any sum to see its formula</source>
        <translation>割引前の支出です。発注分は前月末に支払い、最終月には最終精算を含みます。金額をクリックすると計算式を表示します</translation>
    </message>
</context>
<context>
    <name>rackoner::CatalogView</name>
    <message>
        <source>Prices</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>GPUs, providers and tiers</source>
        <translation>GPU・プロバイダー・ティア</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>Search providers and sources</source>
        <translation>プロバイダーと出典を検索</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>全GPU</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>全リージョン</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>全種類</translation>
    </message>
    <message>
        <source>Any compliance</source>
        <translation>全コンプライアンス</translation>
    </message>
    <message>
        <source>Add your own quote…</source>
        <translation>独自の見積もりを追加…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>価格のインポート</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Check against the catalog…</source>
        <translation>カタログと照合…</translation>
    </message>
    <message>
        <source>Add as an option</source>
        <translation>選択肢に追加</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s). An option made from one also gets estimates for storage, staff and reliability, each with its source.</source>
        <translation>
            <numerusform>価格%n件。ここから作成した選択肢には、ストレージ、人員、信頼性の推定値も出典付きで設定されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete all imported prices</source>
        <translation>インポートした価格をすべて削除</translation>
    </message>
    <message>
        <source>Delete the quote from %1?</source>
        <translation>%1の見積もりを削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone. Options that were made from it stay as they are.</source>
        <translation>この操作は元に戻せません。ここから作成した選択肢はそのまま残ります。</translation>
    </message>
    <message>
        <source>%1 is now an option. Its inputs are under “All inputs”.</source>
        <translation>%1を選択肢に追加しました。入力値は「全入力項目」にあります。</translation>
    </message>
</context>
<context>
    <name>rackoner::Chart</name>
    <message>
        <source>Show the Chart as a Table</source>
        <translation>グラフを表で表示</translation>
    </message>
</context>
<context>
    <name>rackoner::ChartCard</name>
    <message>
        <source>Cumulative cash</source>
        <translation>累計支出</translation>
    </message>
    <message>
        <source>Cost by line</source>
        <translation>費目別コスト</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>需要と容量</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Spend cannot move while the price paid is 0</source>
        <translation>支払単価が0の間は利用額を動かせません</translation>
    </message>
    <message>
        <source>From now, not discounted. The last step settles what is left</source>
        <translation>現在から起算、割引前。最後の段差は残存分の精算です</translation>
    </message>
    <message>
        <source>Present cost. The grey lines are the ghost, “%1”</source>
        <translation>現在価値コスト。灰色の線はゴースト「%1」です</translation>
    </message>
    <message>
        <source>Present cost. GPU-hours are useful, lost to reruns, or idle</source>
        <translation>現在価値コスト。GPU時間は有効、再実行による損失、アイドルに分かれます</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n option(s)</source>
        <translation>
            <numerusform>選択肢%n件中%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 at %2</source>
        <translation>%1が%2の場合</translation>
    </message>
    <message>
        <source>The plan over time</source>
        <translation>プランの推移</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a plan, and how to read its chart</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Cash saved against today</source>
        <translation>現状に対する節約額</translation>
    </message>
    <message>
        <source>Added up over time, as planned and not discounted</source>
        <translation>計画どおりの場合の累計（割引前）</translation>
    </message>
</context>
<context>
    <name>rackoner::ColumnPreview</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>「%1」の内容</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使用しない</translation>
    </message>
</context>
<context>
    <name>rackoner::ComparePage</name>
    <message>
        <source>Take the files away</source>
        <translation>ファイルを外す</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Verdicts, and the inputs that differ</source>
        <translation>判定と、異なる入力項目</translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation>シナリオと比較</translation>
    </message>
    <message>
        <source>What each difference is worth</source>
        <translation>各差異の影響額</translation>
    </message>
    <message>
        <source>From</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>ファイルを開けません。</translation>
    </message>
    <message>
        <source>Pin a what-if under the sliders, or add a file, to compare with.</source>
        <translation>比較するには、スライダーの下でケースを登録するか、ファイルを追加してください。</translation>
    </message>
    <message>
        <source>Inputs that differ</source>
        <translation>異なる入力項目</translation>
    </message>
    <message>
        <source>Each case has its options sized afresh. To sign for one demand and meet another, add a stress on the Risk page.</source>
        <translation>ケースごとに選択肢の規模を算定し直します。契約後に需要が変わる場合は、リスクのページでストレスを追加してください。</translation>
    </message>
</context>
<context>
    <name>rackoner::CostBars</name>
    <message>
        <source>%1: %2 present cost</source>
        <translation>%1：現在価値コスト%2</translation>
    </message>
</context>
<context>
    <name>rackoner::CrashRecovery</name>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation>異常終了すると未保存の作業は失われるため、こまめに保存してください。%1</translation>
    </message>
</context>
<context>
    <name>rackoner::DemandView</name>
    <message>
        <source>Average GPUs by hour of the week</source>
        <translation>曜日・時間帯別の平均GPU数</translation>
    </message>
    <message>
        <source>GPUs by share of the time</source>
        <translation>時間割合別のGPU数</translation>
    </message>
    <message>
        <source>GPUs over time</source>
        <translation>GPU数の推移</translation>
    </message>
</context>
<context>
    <name>rackoner::Document</name>
    <message>
        <source>scenario</source>
        <comment>a file name</comment>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Your spend stays at %1 a month, so with this discount it buys %2 and not %3. To keep the GPUs instead, undo this and switch the padlock to “Same peak”.</source>
        <translation>支出は月 %1 のままなので、この割引では %3 ではなく %2 を使えます。GPU 数を保つには、元に戻してから錠前を「ピーク一定」に切り替えてください。</translation>
    </message>
</context>
<context>
    <name>rackoner::ExplainDialog</name>
    <message>
        <source>Explain this number</source>
        <translation>この数値の根拠</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>How it comes about</source>
        <translation>算出方法</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Click a row to open it. Inputs are blue: click one to edit it.</source>
        <translation>行をクリックすると展開します。青い入力項目はクリックして編集できます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a number’s name and its value</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>rackoner::ExportActions</name>
    <message>
        <source>Printing the board report…</source>
        <translation>取締役会報告書を印刷中…</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>「%1」を書き込み中…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>「%1」を保存しました。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>エクスポートに失敗しました。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save the board report</source>
        <translation>取締役会報告書の保存</translation>
    </message>
    <message>
        <source>Export the workbook</source>
        <translation>ブックのエクスポート</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excelブック (*.xlsx)</translation>
    </message>
    <message>
        <source>Export the ledger</source>
        <translation>支出明細のエクスポート</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSVファイル (*.csv)</translation>
    </message>
    <message>
        <source>Save the copy for outsiders</source>
        <translation>社外向けの資料の保存</translation>
    </message>
    <message>
        <source>GPU requirements</source>
        <comment>a file name</comment>
        <translation>GPU要件</translation>
    </message>
    <message>
        <source>Should your notes go into the workbook?</source>
        <translation>メモをブックに含めますか？</translation>
    </message>
    <message>
        <source>It always holds every input and price. These would go with them:</source>
        <translation>ブックには常にすべての入力と価格が含まれます。さらに次の内容が加わります：</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>含めない</translation>
    </message>
    <message>
        <source>Include Them</source>
        <translation>含める</translation>
    </message>
</context>
<context>
    <name>rackoner::FileActions</name>
    <message>
        <source>Restore a revision</source>
        <translation>リビジョンの復元</translation>
    </message>
    <message>
        <source>The file is saved, but the library has no revision of it. %1</source>
        <translation>ファイルは保存しましたが、ライブラリにリビジョンを残せませんでした。%1</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>シナリオを開く</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>ファイルを開けません。</translation>
    </message>
    <message>
        <source>This is the scenario from the report “%1”. Saving it makes a new file.</source>
        <translation>これは報告書「%1」に添付されたシナリオです。保存すると新しいファイルになります。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>シナリオの保存</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>「%1」はディスク上で変更されています。</translation>
    </message>
    <message>
        <source>Something else has written to it since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>開いた後または保存した後に、ほかから書き込まれています。上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The scenario could not be saved.</source>
        <translation>シナリオを保存できませんでした。</translation>
    </message>
    <message>
        <source>Save the changes to this scenario?</source>
        <translation>このシナリオの変更を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>保存しない場合、変更は失われます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Rackoner did not close properly. This is your unsaved work from %1.</source>
        <translation>Rackonerは正常に終了しませんでした。これは%1時点の未保存の作業です。</translation>
    </message>
    <message>
        <source>Rackoner did not close properly, and has unsaved work from %1.</source>
        <translation>Rackonerは正常に終了しませんでした。%1時点の未保存の作業があります。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>復元</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) in this file seem to be misspelt.</source>
        <translation>
            <numerusform>このファイルの%n個のキーは、つづりが誤っているようです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A misspelt key counts for nothing, which can change the verdict. The file changes only when you save.</source>
        <translation>つづりの誤ったキーは無視されるため、結論が変わることがあります。ファイルは保存するまで変更されません。</translation>
    </message>
    <message>
        <source>Correct and Open</source>
        <translation>修正して開く</translation>
    </message>
    <message>
        <source>Open Uncorrected</source>
        <translation>修正せずに開く</translation>
    </message>
    <message>
        <source>Some keys in this file need a look. They are kept when you save.</source>
        <translation>このファイルには確認が必要なキーがあります。保存しても残ります。</translation>
    </message>
</context>
<context>
    <name>rackoner::ForecastDialog</name>
    <message>
        <source>Demand over time: %1</source>
        <translation>需要の推移：%1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A yearly rate</source>
        <translation>年率</translation>
    </message>
    <message>
        <source>In phases</source>
        <translation>段階別</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>月別</translation>
    </message>
    <message>
        <source>Campaign dates</source>
        <translation>キャンペーンの日程</translation>
    </message>
    <message>
        <source>GPUs, stored data and egress all grow at one rate. A negative rate makes them shrink.</source>
        <translation>GPU、保存データ、データ送信が同じ率で増えます。負の値では減ります。</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>年間成長率</translation>
    </message>
    <message>
        <source>After that, growth in a year (0% is flat). Stored data always follows this rate</source>
        <translation>その後の年間成長率（0%で横ばい）。保存データは常にこの率に従います</translation>
    </message>
    <message>
        <source>Growth in a month</source>
        <translation>月間成長率</translation>
    </message>
    <message>
        <source>For so many months</source>
        <translation>続く月数</translation>
    </message>
    <message>
        <source>%1 has the average that you entered. Each phase follows the one before.</source>
        <translation>%1は入力した平均値です。各段階は前の段階に続きます。</translation>
    </message>
    <message>
        <source>GPUs on average</source>
        <translation>平均GPU数</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>表計算ソフトから貼り付け</translation>
    </message>
    <message>
        <source>Type the GPUs for as many months as you know, or paste a column or a row, with or without its months.</source>
        <translation>わかる月の分だけGPU数を入力するか、列または行を貼り付けてください（月は任意です）。</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>週数</translation>
    </message>
    <message>
        <source>A campaign runs only in these weeks, and its average is that while it runs. With no dates, the work runs all the time.</source>
        <translation>キャンペーンはこの期間だけ実行され、平均は実行中の値です。日程がなければ常時実行されます。</translation>
    </message>
    <message>
        <source>Demand over time</source>
        <translation>需要の推移</translation>
    </message>
</context>
<context>
    <name>rackoner::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>rackoner::FundingView</name>
    <message>
        <source>A capital grant…</source>
        <translation>設備助成金…</translation>
    </message>
    <message>
        <source>A university’s overhead…</source>
        <translation>大学の間接経費…</translation>
    </message>
    <message>
        <source>What it takes, and what it returns</source>
        <translation>必要な資金とリターン</translation>
    </message>
    <message>
        <source>Peak funding is the most by which this plan has paid more than the other. Click any number to see its formula</source>
        <translation>最大資金需要は、このプランの累計支出が比較対象を上回る額の最大値です。数値をクリックすると計算式を表示します</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>ランウェイ</translation>
    </message>
    <message>
        <source>How long the cash on hand lasts under each plan, if the forecast comes true</source>
        <translation>予測が当たった場合に、各プランで手元資金が持続する期間</translation>
    </message>
    <message>
        <source>Grants and overhead</source>
        <translation>助成金と間接経費</translation>
    </message>
    <message>
        <source>They become extra costs of the options, where you can change them</source>
        <translation>選択肢の追加費用になり、そこで変更できます</translation>
    </message>
    <message>
        <source>A capital grant</source>
        <translation>設備助成金</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>金額</translation>
    </message>
    <message>
        <source>No option buys hardware. Add one on the Options page.</source>
        <translation>ハードウェアを購入する選択肢がありません。「選択肢」ページで追加してください。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>A university’s overhead</source>
        <translation>大学の間接経費</translation>
    </message>
    <message>
        <source>Universities charge about half again on what is rented, and nothing on equipment. Some waive it. Type 0 to remove it.</source>
        <translation>大学はレンタル費用に約5割を上乗せし、設備には上乗せしません。免除する大学もあります。削除するには0を入力してください。</translation>
    </message>
    <message>
        <source>Share of the bill</source>
        <translation>請求額に対する割合</translation>
    </message>
    <message>
        <source>It pays for the first purchase, and for nothing else. Type 0 to remove a grant.</source>
        <translation>初回購入にのみ充当します。助成金を削除するには0を入力してください。</translation>
    </message>
</context>
<context>
    <name>rackoner::GoodputView</name>
    <message>
        <source>Use the best interval</source>
        <translation>最適な間隔を使用</translation>
    </message>
    <message>
        <source>On every option, today’s too. The useful work stays the same, so today’s GPUs and spend fall.</source>
        <translation>現行を含むすべての選択肢に適用します。有効処理量は変わらないため、現行のGPU数と利用額は減ります。</translation>
    </message>
    <message>
        <source>Goodput against job size</source>
        <translation>ジョブ規模とグッドプット</translation>
    </message>
    <message>
        <source>GPUs in one job, as if the fleet were large enough</source>
        <translation>1ジョブのGPU数（全体の規模は十分と仮定）</translation>
    </message>
    <message>
        <source>Goodput against checkpoint interval</source>
        <translation>チェックポイント間隔とグッドプット</translation>
    </message>
    <message>
        <source>On the chosen option</source>
        <translation>指定した選択肢の場合</translation>
    </message>
    <message>
        <source>The job and its checkpoints</source>
        <translation>ジョブとチェックポイント</translation>
    </message>
    <message>
        <source>A checkpoint’s size and the option’s storage throughput, if both are given, replace the write time</source>
        <translation>チェックポイントのサイズと選択肢のストレージスループットを両方指定すると、書き込み時間の代わりに使われます</translation>
    </message>
</context>
<context>
    <name>rackoner::GridCard</name>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>All inputs…</source>
        <translation>全入力項目…</translation>
    </message>
</context>
<context>
    <name>rackoner::HeaderBar</name>
    <message>
        <source>Untitled scenario</source>
        <translation>無題のシナリオ</translation>
    </message>
    <message>
        <source>Save •</source>
        <translation>保存 •</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Board report</source>
        <translation>取締役会報告書</translation>
    </message>
    <message>
        <source>Start your own…</source>
        <translation>自社用に作成…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼン</translation>
    </message>
</context>
<context>
    <name>rackoner::HoldingsView</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a holding</source>
        <translation>保有リソースを追加</translation>
    </message>
    <message>
        <source>One of the options</source>
        <translation>既存の選択肢から</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>現在利用中</translation>
    </message>
    <message>
        <source>Work fills contracts and your own hardware first, and then what is paid by the hour. Values in italics are estimates.</source>
        <translation>処理はまず契約と自社ハードウェアに割り当てられ、次に時間課金に回ります。斜体の値は推定です。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPUモデル</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>実行対象</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>必要な分</translation>
    </message>
    <message>
        <source>Up for renewal</source>
        <translation>更新時期</translation>
    </message>
    <message>
        <source>No term</source>
        <translation>期間の定めなし</translation>
    </message>
    <message>
        <source>Not in use: keep it as an option</source>
        <translation>未使用：選択肢として残す</translation>
    </message>
    <message>
        <source>Remove a holding</source>
        <translation>保有リソースを削除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1, at the price of a new node</source>
        <translation>%1（新品ノードの価格）</translation>
    </message>
    <message>
        <source>%1, priced by the GPU-hour</source>
        <translation>%1（GPU時間単価）</translation>
    </message>
    <message>
        <source>%1, priced by the node-hour</source>
        <translation>%1（ノード時間単価）</translation>
    </message>
    <message>
        <source>%1, priced by the node-month</source>
        <translation>%1（ノード月額）</translation>
    </message>
    <message>
        <source>Usable until</source>
        <translation>有効期限</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>期限なし</translation>
    </message>
    <message>
        <source>Bought in</source>
        <translation>購入時期</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>開始時期</translation>
    </message>
    <message>
        <source>%1, at the price of its output</source>
        <translation>%1（出力の価格）</translation>
    </message>
</context>
<context>
    <name>rackoner::ImportDialog</name>
    <message>
        <source>Measure demand</source>
        <translation>需要の実測</translation>
    </message>
    <message>
        <source>Use this demand</source>
        <translation>この需要を使用</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Add the unknown instance type…</source>
        <translation>不明なインスタンスタイプを追加…</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>集計対象</translation>
    </message>
    <message>
        <source>Into the scenario</source>
        <translation>シナリオへの反映</translation>
    </message>
    <message>
        <source>How the files are read</source>
        <translation>ファイルの読み取り方法</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation>ファイルまたはフォルダーをここにドロップ</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>There is a choice to make</source>
        <translation>選択が必要です</translation>
    </message>
    <message>
        <source>Nothing was read</source>
        <translation>何も読み込まれませんでした</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>読み込んだ内容</translation>
    </message>
    <message>
        <source>One or many, plain or packed. They are read on this computer, and only totals and the demand curve go into the scenario.</source>
        <translation>1つでも複数でも、圧縮されていてもかまいません。このコンピューター上で読み込まれ、シナリオには合計と需要曲線だけが入ります。</translation>
    </message>
</context>
<context>
    <name>rackoner::ImportSession</name>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>インポートを中止しました。何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>rackoner::InputControl</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Choose from the catalog</source>
        <translation>カタログから選ぶ</translation>
    </message>
    <message>
        <source>Let Rackoner choose</source>
        <translation>Rackonerに任せる</translation>
    </message>
</context>
<context>
    <name>rackoner::InputEditor</name>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Use as extras</source>
        <translation>付帯設備に適用</translation>
    </message>
    <message>
        <source>A single node needs no fabric.</source>
        <translation>単一ノードにファブリックは不要です。</translation>
    </message>
    <message>
        <source>A non-blocking fabric takes %1 ports, %2 switches and %3 cables, for %4: %5 of the nodes’ price. A node’s price may already include it.</source>
        <translation>ノンブロッキングのファブリックには、ポート%1個、スイッチ%2台、ケーブル%3本が必要で、費用は%4（ノード価格の%5）です。ノード価格にすでに含まれている場合もあります。</translation>
    </message>
</context>
<context>
    <name>rackoner::InputsView</name>
    <message>
        <source>Workloads and options</source>
        <translation>ワークロードと選択肢</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>A vendor’s quote</source>
        <translation>ベンダーの見積もり</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>見積もりを追加</translation>
    </message>
    <message>
        <source>An option from the catalog…</source>
        <translation>カタログの選択肢…</translation>
    </message>
    <message>
        <source>A workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>ワークロードを追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>理由の記載なし</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Money, team and requirements</source>
        <translation>財務、チーム、要件</translation>
    </message>
    <message>
        <source>Work: %1</source>
        <translation>処理：%1</translation>
    </message>
    <message>
        <source>Rule in</source>
        <translation>対象に戻す</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>対象外にする</translation>
    </message>
</context>
<context>
    <name>rackoner::JobView</name>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>残り約%n秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>残り約%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Cancelled, so this is out of date</source>
        <translation>キャンセルされたため、最新ではありません</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
</context>
<context>
    <name>rackoner::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Changes since the save before it</source>
        <translation>直前の保存からの変更</translation>
    </message>
    <message>
        <source>Differences from the open scenario</source>
        <translation>開いているシナリオとの差異</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存日時</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>現在価値コスト</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力項目</translation>
    </message>
    <message>
        <source>From</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>Search titles, files and verdicts</source>
        <translation>タイトル、ファイル、判定を検索</translation>
    </message>
    <message>
        <source>Every save keeps a revision here. Restoring one puts it into the window, and changes no file until you save.</source>
        <translation>保存のたびに、ここにリビジョンが残ります。復元するとウィンドウに読み込まれますが、保存するまでファイルは変更されません。</translation>
    </message>
    <message>
        <source>No revision is found.</source>
        <translation>リビジョンが見つかりません。</translation>
    </message>
    <message>
        <source>This is the file’s first revision.</source>
        <translation>このファイルの最初のリビジョンです。</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>差異%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
</context>
<context>
    <name>rackoner::ListEditor</name>
    <message>
        <source>Add a row</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>この行を削除</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例：%1</translation>
    </message>
</context>
<context>
    <name>rackoner::LoansView</name>
    <message>
        <source>The schedule</source>
        <translation>返済予定表</translation>
    </message>
    <message>
        <source>Of all loans in this plan. Click any sum to see its formula</source>
        <translation>このプランの全借入が対象です。金額をクリックすると計算式を表示します</translation>
    </message>
    <message>
        <source>Usual terms</source>
        <translation>一般的な条件</translation>
    </message>
    <message>
        <source>This plan buys no hardware. Choose one that does, above.</source>
        <translation>このプランはハードウェアを購入しません。購入するプランを上で選んでください。</translation>
    </message>
    <message>
        <source>Loan or finance lease</source>
        <translation>借入またはファイナンス・リース</translation>
    </message>
    <message>
        <source>Your country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>税金</translation>
    </message>
    <message>
        <source>It counts for every plan. The presets are a start: your accountant has the last word</source>
        <translation>すべてのプランに適用されます。プリセットは目安です。最終的には税理士に確認してください</translation>
    </message>
</context>
<context>
    <name>rackoner::LossesView</name>
    <message>
        <source>Gold</source>
        <translation>ゴールド</translation>
    </message>
    <message>
        <source>Hyperscaler</source>
        <translation>ハイパースケーラー</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>シルバー</translation>
    </message>
    <message>
        <source>Self-run</source>
        <translation>自社運用</translation>
    </message>
    <message>
        <source>Where the lost hours go</source>
        <translation>損失時間の内訳</translation>
    </message>
    <message>
        <source>As a share of the GPU-hours that the work takes</source>
        <translation>処理に必要なGPU時間に対する割合</translation>
    </message>
    <message>
        <source>Useful work on each option</source>
        <translation>選択肢別の有効な処理</translation>
    </message>
    <message>
        <source>Goodput is the share of working GPUs’ hours that does useful work. Losses are a month’s, spares included</source>
        <translation>グッドプットは、稼働中のGPUの時間のうち有効な処理に使われる割合です。損失はスペアを含む1か月分です</translation>
    </message>
    <message>
        <source>On the chosen option</source>
        <translation>指定した選択肢の場合</translation>
    </message>
    <message>
        <source>In its first month. Click a number for its formula</source>
        <translation>初月の値です。数値をクリックすると計算式を表示します</translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation>障害の特性</translation>
    </message>
    <message>
        <source>These describe the option, so they leave today’s bill as it is</source>
        <translation>選択肢の特性を表す値のため、現行の請求額は変わりません</translation>
    </message>
    <message>
        <source>Provider tier</source>
        <translation>プロバイダーのティア</translation>
    </message>
    <message>
        <source>Own figures</source>
        <translation>独自の値</translation>
    </message>
    <message>
        <source>Gold, hyperscaler and silver are SemiAnalysis’s illustrative assumptions, not measurements. The first two fail alike.</source>
        <translation>ゴールド、ハイパースケーラー、シルバーは、SemiAnalysisが例示した仮定で、実測値ではありません。最初の2つの障害特性は同じです。</translation>
    </message>
</context>
<context>
    <name>rackoner::MainWindow</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されませんでした。</translation>
    </message>
    <message>
        <source>The inputs that you switched away from are not pinned. Undo brings them back.</source>
        <translation>切り替え前の入力内容はケースに登録されていません。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>You moved the sliders while presenting. The scenario is as it was before.</source>
        <translation>プレゼン中にスライダーを動かしました。シナリオは元のままです。</translation>
    </message>
    <message>
        <source>Pin them</source>
        <translation>ケースに登録</translation>
    </message>
    <message>
        <source>Pin what-if</source>
        <translation>ケースを登録</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>%1[*] – Rackoner</source>
        <translation>%1[*] – Rackoner</translation>
    </message>
</context>
<context>
    <name>rackoner::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>マニュアルは英語のみです。</translation>
    </message>
</context>
<context>
    <name>rackoner::MapView</name>
    <message>
        <source>Rules of thumb</source>
        <translation>経験則</translation>
    </message>
    <message>
        <source>Draws the decision matrix’s thresholds for utilization, spend and run length.</source>
        <translation>稼働率、利用額、実行時間について、判断マトリクスのしきい値を表示します。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>Who wins where</source>
        <translation>条件別の最安の選択肢</translation>
    </message>
    <message>
        <source>“%1” across, and “%2” up</source>
        <translation>横軸「%1」、縦軸「%2」</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>マップ上で移動</translation>
    </message>
    <message>
        <source>Who wins where. Drag the point to move the scenario.</source>
        <translation>どこで何が最安かを示します。点をドラッグするとシナリオが動きます。</translation>
    </message>
</context>
<context>
    <name>rackoner::MatrixCard</name>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>現在値</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>The part of the rule that your value falls in.</source>
        <translation>現在の値が該当するルールの区分です。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>クラウド</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>メタル</translation>
    </message>
    <message>
        <source>Which way it leans: to the cloud, or to bare metal. A ring marks a rule that leans strongly, or decides.</source>
        <translation>クラウド寄りかベアメタル寄りかを示します。丸印は、傾向が強いルールまたは決定的なルールです。</translation>
    </message>
    <message>
        <source>Decision matrix</source>
        <translation>判断マトリクス</translation>
    </message>
    <message>
        <source>Edit thresholds…</source>
        <translation>しきい値を編集…</translation>
    </message>
    <message>
        <source>The trade’s rules of thumb. They stand beside the verdict, and never vote in it.</source>
        <translation>業界の経験則です。参考として併記するもので、判定には影響しません。</translation>
    </message>
    <message>
        <source>Show only the rules that lean</source>
        <translation>傾向のあるルールのみ表示</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n rule(s)</source>
        <translation>
            <numerusform>全%n件のルールを表示</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>ライブラリ(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Measure Demand from Files…</source>
        <translation>ファイルから需要を実測(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Board Report…</source>
        <translation>取締役会報告書(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Print the Board Report…</source>
        <translation>取締役会報告書を印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the &amp;Workbook…</source>
        <translation>ブックをエクスポート(&amp;W)…</translation>
    </message>
    <message>
        <source>Export the Ledger as &amp;CSV…</source>
        <translation>支出明細をCSVでエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Copy the &amp;Verdict</source>
        <translation>判定をコピー(&amp;V)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Show the &amp;Sliders</source>
        <translation>スライダーを表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show the Chart as a &amp;Table</source>
        <translation>グラフを表で表示(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>This view has no chart.</source>
        <translation>このビューにグラフはありません。</translation>
    </message>
    <message>
        <source>&amp;What-ifs</source>
        <translation>ケース(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Pin What-if</source>
        <translation>ケースを登録(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>プレゼン(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Describe the Focused Control</source>
        <translation>フォーカス中の項目を説明(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;About Rackoner</source>
        <translation>Rackonerについて(&amp;A)</translation>
    </message>
    <message>
        <source>Rackoner %1</source>
        <translation>Rackoner %1</translation>
    </message>
    <message>
        <source>Pinned as “%1”.</source>
        <translation>「%1」として登録しました。</translation>
    </message>
    <message>
        <source>Copy for O&amp;utsiders…</source>
        <translation>社外向けの資料(&amp;U)…</translation>
    </message>
    <message>
        <source>Compares renting, committing to, leasing and owning GPUs, for the same useful work.

Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot.</source>
        <translation>GPUの従量利用、コミット、リース、保有を、同じ有効処理量で比較します。

GNU General Public License バージョン3に基づく、無保証のフリーソフトウェアです。QtとQCustomPlotを使用しています。</translation>
    </message>
    <message>
        <source>Your &amp;First Decision</source>
        <translation>最初の意思決定(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
</context>
<context>
    <name>rackoner::MonthChooser</name>
    <message>
        <source>%1 (%2 mo)</source>
        <extracomment>A month, and how many months it is from now.</extracomment>
        <translation>%1（%2か月）</translation>
    </message>
</context>
<context>
    <name>rackoner::NegotiationView</name>
    <message>
        <source>Explain</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Try a change</source>
        <translation>変更を試す</translation>
    </message>
    <message>
        <source>Price against term</source>
        <translation>契約期間と価格</translation>
    </message>
    <message>
        <source>For a GPU-hour. Any offer on the solid line is as good for you as this one</source>
        <translation>GPU 時間あたり。実線上の提案はどれもこの提案と同等です</translation>
    </message>
    <message>
        <source>What each term is worth</source>
        <translation>各条件の価値</translation>
    </message>
    <message>
        <source>In expected cost, and as a difference in price</source>
        <translation>期待コストと価格差で表示</translation>
    </message>
    <message>
        <source>A counter-offer</source>
        <translation>対案</translation>
    </message>
    <message>
        <source>It shows neither your walk-away price nor any other quote</source>
        <translation>撤退価格も他社の見積もりも含みません</translation>
    </message>
    <message>
        <source>The quote</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Type each new offer here</source>
        <translation>新しい提案はここに入力します</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy the counter-offer</source>
        <translation>対案をコピー</translation>
    </message>
    <message>
        <source>The counter-offer’s price</source>
        <translation>対案の価格</translation>
    </message>
    <message>
        <source>The walk-away price</source>
        <translation>撤退価格</translation>
    </message>
</context>
<context>
    <name>rackoner::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>rackoner::NumberDialog</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionChooser</name>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionView</name>
    <message>
        <source>There is no option to move to. Add one on the Options page.</source>
        <translation>移行先の選択肢がありません。「選択肢」ページで追加してください。</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionsPage</name>
    <message>
        <source>All inputs</source>
        <translation>全入力項目</translation>
    </message>
    <message>
        <source>Questions to ask</source>
        <translation>確認事項</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>カタログ</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>交渉</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>rackoner::OwnPriceDialog</name>
    <message>
        <source>Your own quote</source>
        <translation>独自の見積もり</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Such as H100</source>
        <translation>例：H100</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Such as a quote’s number</source>
        <translation>例：見積番号</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Price (of a node, if owned)</source>
        <translation>価格（保有ならノード価格）</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>見積単位</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>ノードあたりGPU数</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>Compliance met</source>
        <translation>対応コンプライアンス</translation>
    </message>
    <message>
        <source>Reliability tier</source>
        <translation>信頼性ティア</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Name the provider and the GPU.</source>
        <translation>プロバイダーとGPUを入力してください。</translation>
    </message>
    <message>
        <source>Name the currency, such as USD.</source>
        <translation>USDなどの通貨を入力してください。</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2026-05-17.</source>
        <translation>日付は 2026-05-17 のように年-月-日で入力してください。</translation>
    </message>
    <message>
        <source>Type a price above 0.</source>
        <translation>0より大きい価格を入力してください。</translation>
    </message>
</context>
<context>
    <name>rackoner::PageStack</name>
    <message>
        <source>Decide</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>リスク</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>移行</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>フリート</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>財務</translation>
    </message>
</context>
<context>
    <name>rackoner::ParameterChooser</name>
    <message>
        <source>Add an input…</source>
        <translation>入力項目を追加…</translation>
    </message>
</context>
<context>
    <name>rackoner::ParameterDialog</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力項目</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>rackoner::PatternPicker</name>
    <message>
        <source>Level</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Near the average, with brief peaks and dips</source>
        <translation>平均付近で推移し、短い山と谷がある</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波状</translation>
    </message>
    <message>
        <source>Rises and falls through each day</source>
        <translation>1日の中で増減する</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>バースト</translation>
    </message>
    <message>
        <source>Mostly well above or well below the average</source>
        <translation>多くの時間で平均を大きく上回るか下回る</translation>
    </message>
    <message>
        <source>On–off</source>
        <translation>オンオフ</translation>
    </message>
    <message>
        <source>Either the full peak or nothing</source>
        <translation>ピークかゼロのどちらか</translation>
    </message>
    <message>
        <source>A week of demand, Monday to Sunday. %1.</source>
        <translation>月曜から日曜までの1週間の需要です。%1。</translation>
    </message>
    <message>
        <source>Its own: burstiness %1, nearest to “%2”</source>
        <translation>独自：バースト性%1、「%2」に最も近い</translation>
    </message>
    <message>
        <source>At 100% utilization, demand is flat</source>
        <translation>稼働率100%では需要は一定です</translation>
    </message>
</context>
<context>
    <name>rackoner::PinList</name>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Show it behind the live charts, or stop showing it.</source>
        <translation>現在のグラフの背後に表示するかどうかを切り替えます。</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>名前の変更・削除</translation>
    </message>
    <message>
        <source>Switch to “%1” (Alt+%2).</source>
        <translation>「%1」に切り替えます（Alt+%2）。</translation>
    </message>
    <message>
        <source>Switch to “%1”.</source>
        <translation>「%1」に切り替えます。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Replace with the Inputs as They Are Now</source>
        <translation>現在の入力内容で置き換え</translation>
    </message>
    <message>
        <source>Replace a what-if</source>
        <translation>ケースの置き換え</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove a what-if</source>
        <translation>ケースの削除</translation>
    </message>
    <message>
        <source>Rename the what-if</source>
        <translation>ケース名の変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>rackoner::PlanCard</name>
    <message>
        <source>Tick a choice to fix it. Rackoner finds the best for the others.</source>
        <translation>チェックした項目は固定されます。残りはRackonerが最適なものを探します。</translation>
    </message>
    <message>
        <source>What each part saves</source>
        <translation>各構成要素の節約額</translation>
    </message>
    <message>
        <source>Each part saves this much on top of those before it. Together they are the plan’s saving against staying put, in the cost by which plans are ranked.</source>
        <translation>各構成要素が、それ以前のものに加えて節約する額です。合計すると、順位を決めるコストで見た現状維持に対する節約額になります。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The plan: %1</source>
        <translation>プラン：%1</translation>
    </message>
</context>
<context>
    <name>rackoner::PlanView</name>
    <message>
        <source>Mark as signed…</source>
        <translation>契約済みにする…</translation>
    </message>
    <message>
        <source>What each workload costs</source>
        <translation>ワークロード別の費用</translation>
    </message>
    <message>
        <source>Present cost. Each pays for a contract by its share of the hours run there, idle time included, and for its own data</source>
        <translation>現在価値コスト。各契約の費用（遊休時間を含む）は実行時間の割合で配分し、データは各自の分を負担します</translation>
    </message>
    <message>
        <source>This plan has a present cost of %1.</source>
        <translation>このプランの現在価値コストは%1です。</translation>
    </message>
    <message>
        <source>This plan is excluded (%1).</source>
        <translation>このプランは除外されています（%1）。</translation>
    </message>
    <message>
        <source>The plan over time: %1</source>
        <translation>プランの推移：%1</translation>
    </message>
    <message>
        <source>Mark as signed</source>
        <translation>契約済みにする</translation>
    </message>
    <message>
        <source>Mark this plan as signed?</source>
        <translation>このプランを契約済みにしますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This plan has an expected cost of %1.</source>
        <translation>このプランの期待コストは%1です。</translation>
    </message>
    <message>
        <source>It becomes what you have, at the prices that you have typed, and what is paid at signature counts as spent. The decision is kept as a pinned what-if. Later, move the first month forward to go on from there.</source>
        <translation>このプランは入力した価格で現在の保有分となり、契約時の支払いは支出済みとして扱われます。この決定はピン留めしたケースとして残ります。後で最初の月を進めると、そこから続けられます。</translation>
    </message>
</context>
<context>
    <name>rackoner::Presentation</name>
    <message>
        <source>Present</source>
        <translation>プレゼン</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>終了（Esc）</translation>
    </message>
    <message>
        <source>← → for the other what-ifs</source>
        <translation>← → でほかのケースへ</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 / %2 · %3</translation>
    </message>
</context>
<context>
    <name>rackoner::PresetsView</name>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Search GPUs, providers, regions and tiers</source>
        <translation>GPU、プロバイダー、リージョン、ティアを検索</translation>
    </message>
    <message>
        <source>An option made from a price gets the values of its kind, tier, GPU and provider. Of two, the later wins.</source>
        <translation>価格から作成した選択肢には、その種類、ティア、GPU、プロバイダーの値が設定されます。重複する場合は、後のものが優先されます。</translation>
    </message>
</context>
<context>
    <name>rackoner::PreviewDialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
</context>
<context>
    <name>rackoner::ProposalForm</name>
    <message>
        <source>Word the whole resolution myself</source>
        <translation>決議文をすべて自分で書く</translation>
    </message>
    <message>
        <source>My wording is right</source>
        <translation>この文面で正しい</translation>
    </message>
    <message>
        <source>The resolution</source>
        <translation>決議文</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>このプランの理由</translation>
    </message>
    <message>
        <source>The board will see your reason, and what it costs</source>
        <translation>理由とその費用が取締役会に示されます</translation>
    </message>
    <message>
        <source>Counterparty</source>
        <translation>契約相手</translation>
    </message>
    <message>
        <source>Contingency on top of the sum</source>
        <translation>金額に上乗せする予備費</translation>
    </message>
    <message>
        <source>Who may sign</source>
        <translation>署名権者</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>The plan to propose</source>
        <translation>提案するプラン</translation>
    </message>
    <message>
        <source>The verdict: %1</source>
        <translation>判定：%1</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1, for %2 more</source>
        <translation>%1（%2 増）</translation>
    </message>
    <message>
        <source>A plan that is gone</source>
        <translation>もう存在しないプラン</translation>
    </message>
    <message>
        <source>The figures have changed since you wrote this. The draft would now read:</source>
        <translation>これを書いた後に数値が変わりました。現在の草案は次のとおりです：</translation>
    </message>
</context>
<context>
    <name>rackoner::QuestionsView</name>
    <message numerus="yes">
        <source>%n open question(s)</source>
        <translation>
            <numerusform>未回答の質問%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a request</source>
        <translation>依頼文としてコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Until a question is answered, an estimate stands in. Type the answer, or tick a value that the vendor has confirmed.</source>
        <translation>回答が得られるまでは推定値を使います。回答を入力するか、ベンダーに確認済みの値にチェックを付けてください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an input and its help</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>回答済み</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a question</comment>
        <translation>未回答</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>注意：%1</translation>
    </message>
</context>
<context>
    <name>rackoner::QuotesView</name>
    <message>
        <source>%1: %2</source>
        <comment>an option and a doubt about it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>見積もりを追加</translation>
    </message>
    <message numerus="yes">
        <source>Showing %1 of %n option(s)</source>
        <translation>
            <numerusform>選択肢%n件中%1件を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>With idle capacity, failures and the move counted too.</source>
        <translation>アイドル容量、障害、移行も含みます。</translation>
    </message>
    <message>
        <source>Excluded · %1</source>
        <translation>除外 · %1</translation>
    </message>
    <message>
        <source>Best · %1</source>
        <translation>最安 · %1</translation>
    </message>
    <message>
        <source>First month, fully loaded</source>
        <translation>初月費用（すべて込み）</translation>
    </message>
    <message>
        <source>A useful GPU-hour</source>
        <translation>有効GPU時間単価</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>100万トークンあたり</translation>
    </message>
    <message>
        <source>A million tokens of %1</source>
        <translation>%1の100万トークンあたり</translation>
    </message>
    <message>
        <source>By the migration plan</source>
        <translation>移行計画による</translation>
    </message>
    <message>
        <source>Node, bought</source>
        <translation>ノード（購入）</translation>
    </message>
    <message>
        <source>Payments and leaving: %1</source>
        <translation>支払いと解約：%1</translation>
    </message>
    <message>
        <source>Type each price as the vendor gave it, and click a cost to see how it comes about. Values in italics are estimates, such as a new quote’s staff and prepayment.</source>
        <translation>価格はベンダーの提示どおりに入力してください。費用をクリックすると内訳を確認できます。斜体の値は推定です（新しい見積もりの人員や前払いなど）。</translation>
    </message>
    <message>
        <source>Add a purchase</source>
        <translation>購入を追加</translation>
    </message>
    <message>
        <source>The first month there that has no campaign, with staff, data, fees and any overflow.</source>
        <translation>キャンペーンのない最初の月の費用です。人件費、データ、料金、オーバーフローを含みます。</translation>
    </message>
    <message>
        <source>By the contract alone, with its ramp and steps. Click for each payment, and what leaving would cost.</source>
        <translation>段階導入と価格ステップを含む、契約のみの価格です。クリックすると各支払いと解約費用を表示します。</translation>
    </message>
    <message>
        <source>Effective price, payments</source>
        <translation>実効価格と支払い</translation>
    </message>
    <message>
        <source>By workload: see Fleet</source>
        <translation>ワークロード別：フリートを参照</translation>
    </message>
    <message>
        <source>%1 to ask</source>
        <translation>質問 %1 件</translation>
    </message>
    <message numerus="yes">
        <source>%1 to ask, %n warning(s)</source>
        <translation>
            <numerusform>質問 %1 件、注意 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions for the vendor</source>
        <translation>ベンダーへの質問</translation>
    </message>
</context>
<context>
    <name>rackoner::RangesDialog</name>
    <message>
        <source>Ranges</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Ranges with the same group rise and fall together. A peaked range is likeliest at the scenario’s value, and a long-tailed one reads its ends as the 5th and 95th percentiles. Those marked as assumed are Rackoner’s starting points, and rest on no data: replace them with what you know.</source>
        <translation>同じグループの範囲は連動して上下します。山型はシナリオの値が最も起こりやすく、ロングテールは両端を5パーセンタイルと95パーセンタイルとして扱います。仮定値と表示されたものはRackonerの初期値で、データに基づくものではありません。把握している値に置き換えてください。</translation>
    </message>
    <message>
        <source>Go back to the offered ranges</source>
        <translation>提案された範囲に戻す</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
</context>
<context>
    <name>rackoner::RankingCard</name>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The capacity that is bought at signature.</source>
        <translation>契約時に調達する容量です。</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>現在価値コスト</translation>
    </message>
    <message>
        <source>All cash over the horizon, discounted.</source>
        <translation>評価期間中の全支出を割り引いた額です。</translation>
    </message>
    <message>
        <source>Per useful h</source>
        <translation>有効時間単価</translation>
    </message>
    <message>
        <source>Present cost for each GPU-hour of useful work, which is the same work on every option.</source>
        <translation>有効な処理の1 GPU時間あたりの現在価値コストです。有効処理量はどの選択肢でも同じです。</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>初期支払</translation>
    </message>
    <message>
        <source>Paid at signature.</source>
        <translation>契約時に支払う額です。</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>コミット額</translation>
    </message>
    <message>
        <source>What cannot be cancelled once signed.</source>
        <translation>契約後に取り消せない額です。</translation>
    </message>
    <message>
        <source>Options, cheapest first</source>
        <translation>選択肢（安い順）</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>独自の組み合わせ</translation>
    </message>
    <message>
        <source>The mix was not changed.</source>
        <translation>組み合わせは変更されませんでした。</translation>
    </message>
    <message>
        <source>Select one to see its plan, and to single it out in the charts.</source>
        <translation>選択すると、そのプランが表示され、グラフで強調されます。</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>The present cost, on average over a low, the planned and a high demand.</source>
        <translation>需要が低い場合、計画どおりの場合、高い場合の現在価値コストの平均です。</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>計画どおり</translation>
    </message>
    <message>
        <source>All cash over the horizon, discounted, if the forecast comes true.</source>
        <translation>予測が当たった場合の、評価期間の全支払い（割引後）です。</translation>
    </message>
    <message>
        <source>Here and in the charts: all options, or only the best and today’s.</source>
        <translation>この表とグラフに、すべての選択肢を出すか、上位と現状だけにするかを切り替えます。</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>絞り込む</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>全 %1 件</translation>
    </message>
    <message>
        <source>Newly committed</source>
        <translation>新規コミット額</translation>
    </message>
    <message>
        <source>What cannot be cancelled once signed. Contracts that are already running bind every plan, and are left out.</source>
        <translation>契約後に取り消せない金額です。既存の契約はどのプランにも共通するため、含めていません。</translation>
    </message>
</context>
<context>
    <name>rackoner::ReadingForm</name>
    <message>
        <source>Show all reading choices</source>
        <translation>読み取り設定をすべて表示</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>ファイルから判別</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Bare times</source>
        <translation>数値のみの時刻</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>The values are</source>
        <translation>値の意味</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>見積単位</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>In use above</source>
        <translation>使用中のしきい値</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>The file’s</source>
        <translation>ファイルの日付</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2026-05-17.</source>
        <translation>日付は 2026-05-17 のように年-月-日で入力してください。</translation>
    </message>
    <message>
        <source>Add rows that several files hold</source>
        <translation>複数ファイルで重複する行も加算</translation>
    </message>
    <message>
        <source>Discounts are</source>
        <translation>値引きの扱い</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>契約期間</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>Rate for a GPU-hour</source>
        <translation>GPU時間の単価</translation>
    </message>
</context>
<context>
    <name>rackoner::RefreshView</name>
    <message numerus="yes">
        <source>If it is kept for %n year(s)</source>
        <translation>
            <numerusform>%n年間使用する場合</numerusform>
        </translation>
    </message>
    <message>
        <source>This scenario has no owned option. Add one from the catalog.</source>
        <translation>このシナリオには保有の選択肢がありません。カタログから追加してください。</translation>
    </message>
    <message numerus="yes">
        <source>Keeping it for %n year(s) costs least: %1</source>
        <translation>
            <numerusform>%n年間使用するのが最安です：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it for %n year(s)</source>
        <translation>
            <numerusform>%n年間使用する</numerusform>
        </translation>
    </message>
    <message>
        <source>Refresh policies</source>
        <translation>更改方針</translation>
    </message>
    <message>
        <source>Cumulative cash over six years, or your horizon if that is longer. Labels give the cost by which plans are ranked. Newer hardware counts only through the price trend, so without one, keeping is favoured.</source>
        <translation>6年間（評価期間の方が長ければその期間）の累計支払いです。ラベルは順位を決めるコストです。新しいハードウェアは価格の傾向を通じてのみ反映されるため、傾向がなければ使い続ける方が有利になります。</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportControls</name>
    <message>
        <source>Board report</source>
        <translation>取締役会報告書</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportDialog</name>
    <message>
        <source>Board report</source>
        <translation>取締役会報告書</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDFを保存…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s). These settings are saved with the scenario.</source>
        <translation>
            <numerusform>%nページ。この設定はシナリオとともに保存されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your reason goes here.</source>
        <translation>ここに理由が入ります。</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportForm</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>組織名</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作成者</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>The day of the export</source>
        <translation>エクスポートした日</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>開始月</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>One page only</source>
        <translation>1ページのみ</translation>
    </message>
    <message>
        <source>Write it like %1, or leave it empty.</source>
        <translation>%1のように入力するか、空欄にしてください。</translation>
    </message>
    <message>
        <source>For the foot of page one</source>
        <translation>1ページ目の下部に記載</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>画像を選択…</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>別の画像を選択…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>ロゴの選択</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>ウィンドウと同じ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Attached to the PDF</source>
        <translation>PDFへの添付</translation>
    </message>
    <message>
        <source>The inputs that it prints</source>
        <translation>掲載する入力</translation>
    </message>
    <message>
        <source>The whole scenario file, this once</source>
        <translation>シナリオファイル全体（今回のみ）</translation>
    </message>
    <message>
        <source>Whoever gets this file also gets:</source>
        <translation>このファイルを受け取る人には、次の内容も渡ります：</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>体裁</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Why this comes to the board now</source>
        <translation>いま取締役会に諮る理由</translation>
    </message>
    <message>
        <source>Source of funds</source>
        <translation>資金の出所</translation>
    </message>
    <message>
        <source>The budget or the financing that pays for it</source>
        <translation>費用をまかなう予算や資金調達</translation>
    </message>
    <message>
        <source>Other risks that you see</source>
        <translation>その他に認識しているリスク</translation>
    </message>
    <message>
        <source>One to a line, with what you will do about it</source>
        <translation>1 行に 1 件、対応策とともに</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>今後の進め方</translation>
    </message>
    <message>
        <source>Who does what, and by when</source>
        <translation>誰が、何を、いつまでに</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>付録</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1（推奨）</translation>
    </message>
    <message>
        <source>Whoever has the PDF can then open it in Rackoner and check the numbers. It takes the appendix “Every input”.</source>
        <translation>PDF を持つ人が Rackoner で開いて数値を確認できます。付録「すべての入力値」が必要です。</translation>
    </message>
</context>
<context>
    <name>rackoner::ResourcesView</name>
    <message>
        <source>Plan the move</source>
        <translation>移行を計画</translation>
    </message>
    <message>
        <source>Data transfer</source>
        <translation>データ転送</translation>
    </message>
    <message>
        <source>It starts with the validation, hot data first</source>
        <translation>検証と同時に、ホットデータから開始します</translation>
    </message>
    <message>
        <source>The work of moving</source>
        <translation>移行作業</translation>
    </message>
    <message>
        <source>All of it goes into the setup cost</source>
        <translation>すべて導入費用に含まれます</translation>
    </message>
    <message>
        <source>People and equipment</source>
        <translation>人員と設備</translation>
    </message>
    <message>
        <source>To run it, in its first month</source>
        <translation>初月の運用に必要なもの</translation>
    </message>
</context>
<context>
    <name>rackoner::ResponsesView</name>
    <message>
        <source>Keep this pool</source>
        <translation>このプールを確保</translation>
    </message>
    <message>
        <source>Failure responses</source>
        <translation>障害対応方式</translation>
    </message>
    <message>
        <source>The spare pool</source>
        <translation>スペアプール</translation>
    </message>
    <message>
        <source>Spares that you pay for, in whole blast radii</source>
        <translation>自社負担のスペア（障害影響範囲の整数倍）</translation>
    </message>
    <message>
        <source>The response in use</source>
        <translation>使用中の対応方式</translation>
    </message>
    <message>
        <source>Type over what is assumed</source>
        <translation>仮定値は上書きできます</translation>
    </message>
    <message>
        <source>Apply “%1”</source>
        <translation>「%1」を適用</translation>
    </message>
    <message>
        <source>Select one to apply</source>
        <translation>適用する方式を選択</translation>
    </message>
    <message>
        <source>Only training has a choice of failure responses. Inference drops a failed replica from rotation.</source>
        <translation>障害対応方式を選べるのは学習だけです。推論では、故障したレプリカを振り分け先から外します。</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>「%1」の場合</translation>
    </message>
    <message>
        <source>This option is in use today, so applying a response also restates today’s GPUs and spend, for the same useful work.</source>
        <translation>この選択肢は現在利用中のため、対応方式を適用すると、同じ有効処理量になるよう現行のGPU数と利用額も再計算されます。</translation>
    </message>
</context>
<context>
    <name>rackoner::RiskPage</name>
    <message>
        <source>Winner map</source>
        <translation>最安マップ</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>優位幅を左右する要因</translation>
    </message>
    <message>
        <source>Stresses</source>
        <translation>ストレス</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>シミュレーション</translation>
    </message>
</context>
<context>
    <name>rackoner::ScopeView</name>
    <message>
        <source>Mark %1 as inference</source>
        <translation>%1を推論に設定</translation>
    </message>
    <message>
        <source>Move everything</source>
        <translation>すべて移行</translation>
    </message>
    <message>
        <source>Move only training</source>
        <translation>学習のみ移行</translation>
    </message>
    <message>
        <source>Everything, or only training</source>
        <translation>全面移行か、学習のみか</translation>
    </message>
    <message>
        <source>Each is sized afresh. Inference that stays runs on the overflow option, or on demand</source>
        <translation>それぞれ規模を算定し直します。残す推論は、オーバーフロー先またはオンデマンドで実行します</translation>
    </message>
    <message>
        <source>Syncing weights</source>
        <translation>重みの同期</translation>
    </message>
    <message>
        <source>In a split, each new model has to be uploaded to inference. The guides give 1% to 2% of training time, with both in one region, and 1.5% is used until you give your own</source>
        <translation>分割構成では、新しいモデルを毎回推論側へアップロードする必要があります。各ガイドでは、両者が同じリージョンにある場合で学習時間の1%〜2%とされています。独自の値を入力するまでは1.5%を使います</translation>
    </message>
    <message>
        <source>An option that is paid by the hour takes all the work. Choose a commitment, a lease or own hardware to compare a split.</source>
        <translation>時間課金の選択肢は、すべての処理を受け持ちます。分割構成を比較するには、コミット、リース、保有のいずれかを選んでください。</translation>
    </message>
    <message>
        <source>All the work is training. To compare a split, mark a part of it as inference, and then size both on the Options page.</source>
        <translation>処理はすべて学習です。分割構成を比較するには、一部を推論に設定し、「選択肢」ページで両方の規模を指定してください。</translation>
    </message>
    <message>
        <source>There is no training to move on its own.</source>
        <translation>単独で移行できる学習がありません。</translation>
    </message>
</context>
<context>
    <name>rackoner::SelectionForm</name>
    <message>
        <source>First day</source>
        <translation>開始日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>終了日</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分割基準</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>%n件選択</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::SimulationView</name>
    <message>
        <source>The saving</source>
        <translation>削減額</translation>
    </message>
    <message>
        <source>The range of the cash paid</source>
        <translation>支出の幅</translation>
    </message>
    <message>
        <source>How much to sign for</source>
        <translation>契約すべき規模</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Trials to suit its size</source>
        <translation>規模に応じた試行回数</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1回試行</translation>
    </message>
    <message>
        <source>Ranges…</source>
        <translation>範囲…</translation>
    </message>
    <message>
        <source>Each option’s chance, and its present cost</source>
        <translation>各選択肢の最安確率と現在価値コスト</translation>
    </message>
    <message>
        <source>What to find out next</source>
        <translation>次に確認すべきこと</translation>
    </message>
    <message>
        <source>Worth knowing is what you would save on average by choosing with that knowledge. The share is of the variance in the verdict’s lead. Uncertainties act together, so the shares need not add up.</source>
        <translation>情報の価値は、それを知ったうえで選んだ場合に平均で削減できる額です。寄与率は、判定の優位幅の分散に占める割合です。不確実要因は相互に作用するため、寄与率の合計は100%になるとは限りません。</translation>
    </message>
</context>
<context>
    <name>rackoner::SliderPanel</name>
    <message>
        <source>Checkpoints and interruptions</source>
        <translation>チェックポイントと中断</translation>
    </message>
    <message>
        <source>Each track shows which option wins there.</source>
        <translation>各トラックは、その位置で最安の選択肢を示します。</translation>
    </message>
    <message>
        <source>Measure it…</source>
        <translation>実測する…</translation>
    </message>
    <message>
        <source>From a scheduler’s log, a cloud bill or a monitoring export (Ctrl+I).</source>
        <translation>スケジューラーのログ、クラウドの請求データ、監視データから求めます（Ctrl+I）。</translation>
    </message>
    <message>
        <source>More assumptions</source>
        <translation>その他の前提条件</translation>
    </message>
    <message>
        <source>Use the measured curve again</source>
        <translation>実測曲線に戻す</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Set compliance from a regulation.</source>
        <translation>規制に基づいてコンプライアンスを設定します。</translation>
    </message>
    <message>
        <source>Suggestions only: your counsel has the last word</source>
        <translation>あくまで目安です。最終判断は法務担当にご確認ください</translation>
    </message>
    <message>
        <source>Pin what-if</source>
        <translation>ケースを登録</translation>
    </message>
    <message>
        <source>Keep the inputs as they are now under a name, to come back to and to compare (Ctrl+D).</source>
        <translation>現在の入力内容に名前を付けて登録し、後で呼び出したり比較したりできます（Ctrl+D）。</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Price paid</source>
        <translation>支払単価</translation>
    </message>
    <message>
        <source>The measured curve is in use. %1</source>
        <translation>実測曲線を使用中です。%1</translation>
    </message>
    <message>
        <source>How sure is the forecast?</source>
        <translation>予測の確かさは？</translation>
    </message>
    <message>
        <source>±%1 in a year</source>
        <translation>1年で±%1</translation>
    </message>
    <message>
        <source>What stays the same when you change utilization or the price paid. At the same spend, a lower utilization means a higher peak. At the same peak, it means less spend. Click to switch.</source>
        <translation>稼働率や支払価格を変えたときに一定に保つものです。支出一定なら稼働率が下がるとピークが上がり、ピーク一定なら支出が減ります。クリックで切り替えます。</translation>
    </message>
    <message>
        <source>What a GPU-hour costs today, or on demand if you own your GPUs, after any discount. At the same spend, a new price means a new number of GPUs.</source>
        <translation>現在の GPU 時間あたりの価格（GPU を所有している場合はオンデマンド価格、割引後）。支出一定では、価格を変えると GPU 数が変わります。</translation>
    </message>
    <message>
        <source>Same peak</source>
        <translation>ピーク一定</translation>
    </message>
    <message>
        <source>Same spend</source>
        <translation>支出一定</translation>
    </message>
</context>
<context>
    <name>rackoner::SpeedsView</name>
    <message>
        <source>Speed on each GPU model</source>
        <translation>GPUモデルごとの速度</translation>
    </message>
    <message>
        <source>Once a holding or a quote has another GPU model, say here how fast each workload runs on it.</source>
        <translation>保有リソースや見積もりに別のGPUモデルが加わったら、各ワークロードの速度をここで指定します。</translation>
    </message>
    <message>
        <source>Measured against</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>How many %1s one GPU replaces for that work. Type your own benchmark, or 0 where the work cannot run. Values in italics are estimates.</source>
        <translation>その処理で1基が%1の何基分に当たるかを示します。自社のベンチマークを入力し、実行できない場合は0にしてください。斜体の値は推定です。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2での%1</translation>
    </message>
    <message>
        <source>From the options’ own speeds, which are the same for all work.</source>
        <translation>選択肢の速度に基づく値で、すべての処理に共通です。</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>From published benchmarks for this kind of work. They are tuned best cases, and your own benchmark beats them.</source>
        <translation>この種類の処理の公開ベンチマークに基づきます。最適化された最良値なので、自社のベンチマークの方が確実です。</translation>
    </message>
    <message>
        <source>Suggest speeds</source>
        <translation>速度の候補を適用</translation>
    </message>
</context>
<context>
    <name>rackoner::StackView</name>
    <message>
        <source>Compared with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>The cost stack</source>
        <translation>コスト構成</translation>
    </message>
    <message>
        <source>Two offers at one sticker price</source>
        <translation>同一の表示価格での2案比較</translation>
    </message>
    <message>
        <source>Add a second option to compare two offers.</source>
        <translation>2案を比較するには、選択肢をもう1つ追加してください。</translation>
    </message>
    <message>
        <source>With both offers at one sticker price</source>
        <translation>両案の表示価格を揃えた場合</translation>
    </message>
</context>
<context>
    <name>rackoner::StartDialog</name>
    <message>
        <source>New scenario</source>
        <translation>新規シナリオ</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Your own case</source>
        <translation>自社の条件</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>With assumed storage, egress, support and staff, today comes to %1 a month.</source>
        <translation>ストレージ、エグレス、サポート、人員の仮定値を含めると、現行の費用は月%1です。</translation>
    </message>
    <message numerus="yes">
        <source>It compares %n option(s), on list prices and estimates that you can then replace with your own.</source>
        <translation>
            <numerusform>%n件の選択肢を定価と推定値で比較します。値は後から独自のものに置き換えられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>判定はまだありません</translation>
    </message>
</context>
<context>
    <name>rackoner::StartForm</name>
    <message>
        <source>%1: %2</source>
        <comment>a level of compliance and its meaning</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nobody: we own our GPUs</source>
        <translation>借りていません（GPUを自社保有）</translation>
    </message>
    <message>
        <source>Our monthly GPU bill is</source>
        <translation>月間GPU請求額</translation>
    </message>
    <message>
        <source>Our average number of GPUs is</source>
        <translation>平均GPU数</translation>
    </message>
    <message>
        <source>We have a facility for hardware</source>
        <translation>ハードウェア用の施設がある</translation>
    </message>
    <message>
        <source>Who do you rent from?</source>
        <translation>現在の利用先は？</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>利用規模は？</translation>
    </message>
    <message>
        <source>How many, and how old?</source>
        <translation>台数と経過年数は？</translation>
    </message>
    <message>
        <source>How full, on average?</source>
        <translation>平均の稼働率は？</translation>
    </message>
    <message>
        <source>Average ÷ peak. Keep it if you do not know.</source>
        <translation>平均 ÷ ピークです。不明ならそのままにします。</translation>
    </message>
    <message>
        <source>What does a week look like?</source>
        <translation>1週間の需要の形は？</translation>
    </message>
    <message>
        <source>What compliance?</source>
        <translation>コンプライアンスは？</translation>
    </message>
    <message>
        <source>Which team?</source>
        <translation>チーム体制は？</translation>
    </message>
    <message>
        <source>How many engineers at most?</source>
        <translation>人員の上限は？</translation>
    </message>
    <message>
        <source>Their replacement</source>
        <translation>後継のGPU</translation>
    </message>
    <message>
        <source>Their age</source>
        <translation>経過年数</translation>
    </message>
    <message>
        <source>To be replaced by %1</source>
        <translation>後継は%1</translation>
    </message>
    <message>
        <source>%1 (%2), at %3</source>
        <translation>%1（%2）、%3</translation>
    </message>
    <message>
        <source>What you really pay for a GPU-hour</source>
        <translation>1GPU時間に実際に支払っている額</translation>
    </message>
    <message>
        <source>At list price</source>
        <translation>定価</translation>
    </message>
    <message>
        <source>GPUs under a commitment</source>
        <translation>コミット契約のGPU数</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>GPUなし</translation>
    </message>
    <message>
        <source>Months left</source>
        <translation>残り月数</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>No credits</source>
        <translation>クレジットなし</translation>
    </message>
    <message>
        <source>Months until they expire</source>
        <translation>失効までの月数</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>年間成長率</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>成長なし</translation>
    </message>
    <message>
        <source>Any commitment?</source>
        <translation>コミット契約は？</translation>
    </message>
    <message>
        <source>Any credits?</source>
        <translation>クレジットは？</translation>
    </message>
    <message>
        <source>What work, growing how fast a year?</source>
        <translation>処理の種類と年間成長率は？</translation>
    </message>
    <message>
        <source>How sure is the forecast?</source>
        <translation>予測の確かさは？</translation>
    </message>
    <message>
        <source>In which currency?</source>
        <translation>通貨はどれですか？</translation>
    </message>
    <message>
        <source>%1 for one US dollar</source>
        <translation>1米ドルあたりの%1</translation>
    </message>
    <message>
        <source>An API, by the token</source>
        <translation>API（トークン課金）</translation>
    </message>
    <message>
        <source>%1 output</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>No cached input</source>
        <translation>キャッシュ済み入力なし</translation>
    </message>
    <message>
        <source>Published throughput</source>
        <translation>公表スループット</translation>
    </message>
    <message>
        <source>What, at what price?</source>
        <translation>何を、いくらで？</translation>
    </message>
    <message>
        <source>What kind of tokens?</source>
        <translation>トークンの内訳は？</translation>
    </message>
    <message>
        <source>Our monthly API bill is</source>
        <translation>API の月額請求</translation>
    </message>
    <message>
        <source>Our tokens a month are</source>
        <translation>月間トークン数</translation>
    </message>
</context>
<context>
    <name>rackoner::StressDialog</name>
    <message>
        <source>Your own stress</source>
        <translation>独自のストレス</translation>
    </message>
    <message>
        <source>What turns out otherwise once the first contract or purchase is signed. The inputs below change from the start.</source>
        <translation>最初の契約または購入の後で、想定と異なる結果になる内容を指定します。以下の入力項目は開始時点から変わります。</translation>
    </message>
    <message>
        <source>Such as: our largest customer leaves</source>
        <translation>例：最大の顧客が解約する</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Demand, against the plan</source>
        <translation>需要（計画比）</translation>
    </message>
    <message>
        <source>Demand changes after</source>
        <translation>需要が変わるまでの期間</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>This stress changes nothing yet. Change the demand, or add an input.</source>
        <translation>このストレスはまだ何も変更しません。需要を変えるか、入力項目を追加してください。</translation>
    </message>
</context>
<context>
    <name>rackoner::StressView</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add a stress…</source>
        <translation>ストレスを追加…</translation>
    </message>
    <message>
        <source>Your own stresses</source>
        <translation>独自のストレス</translation>
    </message>
    <message>
        <source>Options against stresses</source>
        <translation>選択肢別のストレス結果</translation>
    </message>
    <message>
        <source>Remove a stress</source>
        <translation>ストレスの削除</translation>
    </message>
</context>
<context>
    <name>rackoner::ThresholdsDialog</name>
    <message>
        <source>Thresholds of the decision matrix</source>
        <translation>判断マトリクスのしきい値</translation>
    </message>
    <message>
        <source>Restore the usual values</source>
        <translation>標準値に戻す</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>These rules of thumb are industry estimates, from vendors’ buying guides of 2025–26. They are saved with the scenario, and never change the verdict.</source>
        <translation>これらの経験則は、2025〜26年のベンダーの購入ガイドに基づく業界推定値です。シナリオとともに保存されますが、判定には影響しません。</translation>
    </message>
</context>
<context>
    <name>rackoner::TimelineChart</name>
    <message>
        <source>MMM yy</source>
        <extracomment>A month on an axis, as a pattern of Qt&apos;s.</extracomment>
        <translation>yy年M月</translation>
    </message>
    <message>
        <source>MMM</source>
        <translation>M月</translation>
    </message>
    <message>
        <source>%1, too late</source>
        <translation>%1（遅延）</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>二重払い</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>期間</translation>
    </message>
</context>
<context>
    <name>rackoner::TimelineView</name>
    <message>
        <source>The timeline</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Cumulative cash</source>
        <translation>累計支出</translation>
    </message>
    <message>
        <source>Without a plan</source>
        <translation>計画なしの場合</translation>
    </message>
    <message>
        <source>These three figures stand for the whole move. A plan works them out from four phases, the data and the people, and takes their place.</source>
        <translation>この3つの数値で移行全体を表します。計画を使うと、4つのフェーズ、データ、人員から算出した値に置き換わります。</translation>
    </message>
    <message>
        <source>Drag the end of a bar. The hatched part is contingency</source>
        <translation>バーの端をドラッグできます。斜線部分は予備期間です</translation>
    </message>
    <message>
        <source>If it overruns</source>
        <translation>計画を超過した場合</translation>
    </message>
    <message>
        <source>Each comes on top of the contingency, while both platforms are paid for</source>
        <translation>いずれも予備期間に上乗せされ、その間は新旧両方の環境に支払いが発生します</translation>
    </message>
    <message>
        <source>From now, not discounted</source>
        <translation>現在から起算、割引前</translation>
    </message>
    <message>
        <source>What the move comes to</source>
        <translation>移行の集計</translation>
    </message>
    <message>
        <source>Click a number for its formula</source>
        <translation>数値をクリックすると計算式を表示します</translation>
    </message>
    <message>
        <source>Set the plan aside</source>
        <translation>計画の使用をやめる</translation>
    </message>
    <message>
        <source>Plan the move</source>
        <translation>移行を計画</translation>
    </message>
</context>
<context>
    <name>rackoner::TimingView</name>
    <message>
        <source>What waiting costs</source>
        <translation>待つことのコスト</translation>
    </message>
    <message>
        <source>Working back</source>
        <translation>逆算</translation>
    </message>
    <message>
        <source>From the best month</source>
        <translation>最適な月から</translation>
    </message>
    <message>
        <source>What time brings</source>
        <translation>今後の節目</translation>
    </message>
    <message>
        <source>Growth, credits and today’s contract</source>
        <translation>成長、クレジット、現行契約</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>%1に契約</translation>
    </message>
    <message>
        <source>Sign in %1</source>
        <translation>%1に契約</translation>
    </message>
    <message>
        <source>Cost against the month of signature</source>
        <translation>契約する月ごとのコスト</translation>
    </message>
    <message>
        <source>Discounted. The wait is in months</source>
        <translation>割引後。待ち期間は月単位</translation>
    </message>
</context>
<context>
    <name>rackoner::TokenCostView</name>
    <message>
        <source>To compare, give the work a throughput, and add an API for the same model.</source>
        <translation>比較するには、スループットを入力し、同じモデルの API を追加してください。</translation>
    </message>
    <message>
        <source>An API can run only inference, and there is none. Add it under “What we need”.</source>
        <translation>API が処理できるのは推論だけですが、推論がありません。「必要なもの」で追加してください。</translation>
    </message>
    <message>
        <source>Cost of a million tokens of %1</source>
        <translation>%1 の 100万トークンのコスト</translation>
    </message>
    <message>
        <source>%1, at %2 tokens a month</source>
        <translation>%1（月間 %2 トークン）</translation>
    </message>
</context>
<context>
    <name>rackoner::TokensView</name>
    <message>
        <source>Add an API</source>
        <translation>API を追加</translation>
    </message>
    <message>
        <source>Inference in tokens</source>
        <translation>トークンで見る推論</translation>
    </message>
    <message>
        <source>Name the model and its throughput, and then an API can run the work too. Count input and output tokens together.</source>
        <translation>モデルとスループットを指定すると、API でも処理できるようになります。入力と出力のトークンは合算してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>月間トークン数</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>出力トークン</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>キャッシュ済み入力</translation>
    </message>
    <message>
        <source>Throughput of one GPU</source>
        <translation>GPU 1 基のスループット</translation>
    </message>
    <message>
        <source>Throughput first</source>
        <translation>先にスループット</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Nothing is published for this model on these GPUs. Enter your own benchmark.</source>
        <translation>この GPU でのこのモデルの公表値はありません。独自のベンチマーク値を入力してください。</translation>
    </message>
    <message>
        <source>At prices of your own…</source>
        <translation>独自の価格で…</translation>
    </message>
    <message>
        <source>From the catalog…</source>
        <translation>カタログから…</translation>
    </message>
</context>
<context>
    <name>rackoner::TornadoChart</name>
    <message>
        <source>At %1, the lead is %2.</source>
        <translation>%1の場合、優位幅は%2です。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1 to %2*</source>
        <translation>%1〜%2*</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>下限値</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>上限値</translation>
    </message>
    <message>
        <source>The verdict flips</source>
        <translation>判定が逆転</translation>
    </message>
    <message>
        <source>Lead at the low value</source>
        <translation>下限値での優位幅</translation>
    </message>
    <message>
        <source>Lead at the high value</source>
        <translation>上限値での優位幅</translation>
    </message>
</context>
<context>
    <name>rackoner::TornadoView</name>
    <message>
        <source>What moves the lead</source>
        <translation>優位幅を左右する要因</translation>
    </message>
</context>
<context>
    <name>rackoner::TrackSlider</name>
    <message>
        <source>None eligible</source>
        <translation>適格なし</translation>
    </message>
    <message>
        <source>No option is eligible at %1.</source>
        <translation>%1では、適格な選択肢がありません。</translation>
    </message>
    <message>
        <source>No option is eligible from %1 to %2.</source>
        <translation>%1〜%2では、適格な選択肢がありません。</translation>
    </message>
    <message>
        <source>%1 wins at %2.</source>
        <translation>%2では、%1が最安です。</translation>
    </message>
    <message>
        <source>%1 wins from %2 to %3.</source>
        <translation>%2〜%3では、%1が最安です。</translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictCard</name>
    <message>
        <source>Verdict: %1</source>
        <translation>判定：%1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>適格なし</translation>
    </message>
    <message>
        <source>Looking for the nearest change…</source>
        <translation>最も近い転換点を探索中…</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>対抗案なし</translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictNotes</name>
    <message>
        <source>Leave the choices to Rackoner</source>
        <translation>選択をRackonerに任せる</translation>
    </message>
    <message>
        <source>Use the best interval</source>
        <translation>最適な間隔を使う</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) to read before acting</source>
        <translation>
            <numerusform>実行前に読む注意事項が%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>We will not need the GPUs after the horizon</source>
        <translation>評価期間の後は GPU を使わない</translation>
    </message>
</context>
<context>
    <name>rackoner::Waterfall</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金額</translation>
    </message>
</context>
<context>
    <name>rackoner::Workbench</name>
    <message>
        <source>Pin what-if</source>
        <translation>ケースを登録</translation>
    </message>
    <message>
        <source>These inputs are already pinned, as “%1”. Move a slider first.</source>
        <translation>この入力内容は「%1」として登録済みです。先にスライダーを動かしてください。</translation>
    </message>
    <message>
        <source>Switch to “%1”</source>
        <translation>「%1」に切り替え</translation>
    </message>
</context>
<context>
    <name>rackoner::WorkloadChooser</name>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>The workload that utilization, run length, the demand pattern and growth act on.</source>
        <translation>稼働率、実行時間、需要パターン、成長率を適用するワークロードです。</translation>
    </message>
</context>
<context>
    <name>rackoner::WorkloadsView</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>A campaign with dates</source>
        <translation>日程付きのキャンペーン</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>ワークロードを追加</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Count each in the GPUs that it runs on today. A new one starts with assumptions for its data, jobs and checkpoints, which are under “More”.</source>
        <translation>現在実行しているGPUの数で入力してください。新しいワークロードのデータ、ジョブ、チェックポイントには仮定値が入ります（「詳細」を参照）。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Runs today on</source>
        <translation>現在の実行先</translation>
    </message>
    <message>
        <source>Average GPUs</source>
        <translation>平均GPU数</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>稼働率</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>The work is counted in this option’s GPUs. Holdings of other providers and GPU models stop serving it.</source>
        <translation>処理はこの選択肢のGPUで数えます。他のプロバイダーやGPUモデルの保有リソースは対象から外れます。</translation>
    </message>
    <message>
        <source>A yearly rate, phases, a table by month, or a campaign’s dates.</source>
        <translation>年率、段階、月別の表、またはキャンペーンの日程です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>基準</translation>
    </message>
</context>
</TS>
