<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>coinbag</name>
    <message>
      <source>$p̂$ of the likeliest class</source>
      <translation>最可能类别的 $p̂$</translation>
    </message>
    <message>
      <source>$p̂$ of the true class</source>
      <translation>真实类别的 $p̂$</translation>
    </message>
    <message>
      <source>$w$ across, $b$ up</source>
      <translation>横轴 $w$，纵轴 $b$</translation>
    </message>
    <message>
      <source>% of rows right</source>
      <translation>答对的行，%</translation>
    </message>
    <message>
      <source>&amp;Compare</source>
      <translation>比较(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Controls</source>
      <translation>控制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation>放弃(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Lesson</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Replace It</source>
      <translation>替换它(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Restore</source>
      <translation>恢复(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Start the Lesson</source>
      <translation>开始课程(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Start the Second Lesson</source>
      <translation>开始第二课(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>(95%: {low} to {high})</source>
      <translation>（95%：{low} 至 {high}）</translation>
    </message>
    <message>
      <source>+ Colour</source>
      <translation>+ 颜色</translation>
    </message>
    <message>
      <source>--feature is for a view that trains a model.</source>
      <translation>--feature 只用于训练模型的视图。</translation>
    </message>
    <message>
      <source>--losses would overwrite {path}, which is being read.</source>
      <translation>--losses 会覆盖正在读取的 {path}。</translation>
    </message>
    <message>
      <source>--losses writes CSV. End the name in .csv.</source>
      <translation>--losses 写出的是 CSV，文件名请以 .csv 结尾。</translation>
    </message>
    <message>
      <source>--panel shows one panel alone. For several, use --hide instead.</source>
      <translation>--panel 只显示一个面板。要显示多个，请改用 --hide。</translation>
    </message>
    <message>
      <source>--rival-from and --feature need a table. Give it with --from.</source>
      <translation>--rival-from 和 --feature 需要表格。请用 --from 指定。</translation>
    </message>
    <message>
      <source>0 has no logit, so $p̂$ was nudged to {nudge}</source>
      <translation>0 没有 logit，故将 $p̂$ 微调为 {nudge}</translation>
    </message>
    <message>
      <source>0 nudged to {nudge}</source>
      <translation>0 微调为 {nudge}</translation>
    </message>
    <message>
      <source>0–1 loss</source>
      <translation>0–1 损失</translation>
    </message>
    <message>
      <source>1 coin</source>
      <translation>1 枚硬币</translation>
    </message>
    <message>
      <source>1 for a mistake and 0 otherwise, as accuracy counts</source>
      <translation>错了记 1，否则记 0，与准确率的算法相同</translation>
    </message>
    <message>
      <source>1 row</source>
      <translation>1 行</translation>
    </message>
    <message>
      <source>4:3 slide</source>
      <translation>4:3 幻灯片</translation>
    </message>
    <message>
      <source>4K slide</source>
      <translation>4K 幻灯片</translation>
    </message>
    <message>
      <source>A 90/10 coin</source>
      <translation>90/10 的硬币</translation>
    </message>
    <message>
      <source>A Fair Start</source>
      <translation>公平的起点</translation>
    </message>
    <message>
      <source>A GIF cannot have smooth edges on a transparent ground.</source>
      <translation>GIF 在透明背景上无法保持边缘平滑。</translation>
    </message>
    <message>
      <source>A Language Model (DistilGPT2)</source>
      <translation>语言模型（DistilGPT2）</translation>
    </message>
    <message>
      <source>A Poor Guess</source>
      <translation>猜得不准</translation>
    </message>
    <message>
      <source>A Poor Question</source>
      <translation>糟糕的问题</translation>
    </message>
    <message>
      <source>A bag holds 2 to 8 colours, not {count}.</source>
      <translation>一个袋子可有 2 到 8 种颜色，不能是 {count} 种。</translation>
    </message>
    <message>
      <source>A bag holds from 1 to {most} coins.</source>
      <translation>一个袋子可装 1 到 {most} 枚硬币。</translation>
    </message>
    <message>
      <source>A certain, wrong prediction costs ∞, so the difference has no interval.</source>
      <translation>确信却错误的预测代价为 ∞，所以差值没有区间。</translation>
    </message>
    <message>
      <source>A colour ruled out</source>
      <translation>排除了一种颜色</translation>
    </message>
    <message>
      <source>A film is a GIF. End its name with .gif.</source>
      <translation>动画是 GIF。请以 .gif 结尾命名。</translation>
    </message>
    <message>
      <source>A formula cannot use {command}.</source>
      <translation>公式中不能使用 {command}。</translation>
    </message>
    <message>
      <source>A formula has no “{letter}”. Put it inside \text.</source>
      <translation>公式中没有“{letter}”。请把它写在 \text 里。</translation>
    </message>
    <message>
      <source>A formula needs a $ at each end. For a dollar sign, write \$.</source>
      <translation>公式的两端都要有 $。美元符号请写成 \$。</translation>
    </message>
    <message>
      <source>A formula, a symbol, or a number that follows the sliders</source>
      <translation>公式、符号，或随滑块变化的数值</translation>
    </message>
    <message>
      <source>A guess needs a column of labels to be checked against.</source>
      <translation>有了标签列，才能核对模型的猜测。</translation>
    </message>
    <message>
      <source>A heading and large text, for a definition or a summary</source>
      <translation>只有标题和大字，用于定义或小结</translation>
    </message>
    <message>
      <source>A is right {accuracy} of the time and B {rival_accuracy}. Typically, A gave what happened {typical} and B {rival_typical}.</source>
      <translation>A 的准确率为 {accuracy}，B 为 {rival_accuracy}。给实际结果的典型概率，A 为 {typical}，B 为 {rival_typical}。</translation>
    </message>
    <message>
      <source>A later step has the answer.</source>
      <translation>答案见后面的步骤。</translation>
    </message>
    <message>
      <source>A lesson has 1 to {most} steps, each under [[step]], but this has {count}.</source>
      <translation>课程应有 1 到 {most} 个步骤，各写在 [[step]] 之下，但这里有 {count} 个。</translation>
    </message>
    <message>
      <source>A lesson holds up to {most} MB.</source>
      <translation>课程文件不能超过 {most} MB。</translation>
    </message>
    <message>
      <source>A lesson holds up to {most} steps.</source>
      <translation>一份课程最多有 {most} 个步骤。</translation>
    </message>
    <message>
      <source>A lesson opens with the line: format = {version}</source>
      <translation>课程文件须以这一行开头：format = {version}</translation>
    </message>
    <message>
      <source>A lesson or a picture carries up to {most} rows, but this one shows {rows}.</source>
      <translation>课程或图片最多附带 {most} 行数据，但这里有 {rows} 行。</translation>
    </message>
    <message>
      <source>A line above the figure</source>
      <translation>图上方的一行字</translation>
    </message>
    <message>
      <source>A list of probabilities needs the line: view = "bag"</source>
      <translation>概率列表需要加上一行：view = "bag"</translation>
    </message>
    <message>
      <source>A log-probability is never above 0.</source>
      <translation>对数概率不会大于 0。</translation>
    </message>
    <message>
      <source>A name is one line of up to {most} characters.</source>
      <translation>名称只能有一行，最多 {most} 个字符。</translation>
    </message>
    <message>
      <source>A picture holds up to {most} MB.</source>
      <translation>图片不能超过 {most} MB。</translation>
    </message>
    <message>
      <source>A really poor tree</source>
      <translation>一棵很差的树</translation>
    </message>
    <message>
      <source>A rival with guesses of its own needs a file of its own.</source>
      <translation>对照模型若有自己的猜测列，需要放在单独的文件里。</translation>
    </message>
    <message>
      <source>A row has {count} predictions, but {named} classes are named.</source>
      <translation>每行有 {count} 个预测，却给出了 {named} 个类别。</translation>
    </message>
    <message>
      <source>A seed is a whole number of up to {digits} digits.</source>
      <translation>种子须为整数，最多 {digits} 位。</translation>
    </message>
    <message>
      <source>A separator is one plain character, such as ; or |, or “tab”.</source>
      <translation>分隔符是一个普通字符，如 ; 或 |，也可以写“tab”。</translation>
    </message>
    <message>
      <source>A sheet reaches to cell {cell}, past the limit of {most} cells. Delete the cells beyond the table, or save it as CSV.</source>
      <translation>工作表延伸到单元格 {cell}，超过了 {most} 个单元格的上限。请删除表格以外的单元格，或另存为 CSV。</translation>
    </message>
    <message>
      <source>A step is too long for this paper. Choose a larger size.</source>
      <translation>有一步太长，这种纸放不下。请选择更大的尺寸。</translation>
    </message>
    <message>
      <source>A step that could give an answer away is left off, unless you tick this</source>
      <translation>可能泄露答案的步骤不会放入，除非勾选此项</translation>
    </message>
    <message>
      <source>A strategy must be able to find at least one colour.</source>
      <translation>策略至少要能问出一种颜色。</translation>
    </message>
    <message>
      <source>A table of what happened has one prediction a row, and labels of 1.</source>
      <translation>只给出实际结果概率的表格，每行应有一个预测，标签都是 1。</translation>
    </message>
    <message>
      <source>A temperature needs the chance of every class, not of one alone.</source>
      <translation>温度需要每个类别的概率，只有一个不够。</translation>
    </message>
    <message>
      <source>A threshold parts the classes, so there is no best slope: the loss falls toward 0 for ever.</source>
      <translation>一个阈值就能分开两类，所以没有最优斜率：损失会一直趋近于 0。</translation>
    </message>
    <message>
      <source>A title in place of the panel's own</source>
      <translation>用来代替面板原有标题</translation>
    </message>
    <message>
      <source>A token cost {loss} {unit} on average: as much as a choice among {perplexity} equally likely ones.</source>
      <translation>每个词元平均花费 {loss} {unit}，相当于从 {perplexity} 个等可能的选项中选一个。</translation>
    </message>
    <message>
      <source>A view's own flags, --panel and --film need one scene. Pick it with --step.</source>
      <translation>视图自己的选项、--panel 和 --film 只用于一个场景。请用 --step 选定。</translation>
    </message>
    <message>
      <source>A worksheet is a PDF. End its name with .pdf.</source>
      <translation>练习卷是 PDF 文件，文件名请以 .pdf 结尾。</translation>
    </message>
    <message>
      <source>A worksheet needs paper: A4, Letter, or at least {least} mm a side.</source>
      <translation>练习卷需要纸张尺寸：A4、Letter，或每边至少 {least} 毫米。</translation>
    </message>
    <message>
      <source>A − B is {value} {unit}, with a 95% interval from {low} to {high}.</source>
      <translation>A − B 为 {value} {unit}，95% 区间为 {low} 至 {high}。</translation>
    </message>
    <message>
      <source>About coinbag</source>
      <translation>关于 coinbag</translation>
    </message>
    <message>
      <source>Above 1 makes every prediction less sure, and below 1 surer. Accuracy stays.</source>
      <translation>大于 1 时每个预测都更保守，小于 1 时更自信。准确率不变。</translation>
    </message>
    <message>
      <source>Accuracy is how often the likeliest class happened.</source>
      <translation>准确率是最可能的类别实际发生的比例。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add Row</source>
      <translation>添加行</translation>
    </message>
    <message>
      <source>Add Step</source>
      <translation>添加步骤</translation>
    </message>
    <message>
      <source>Add Text Step</source>
      <translation>添加文字步骤</translation>
    </message>
    <message>
      <source>Add Threshold</source>
      <translation>添加阈值</translation>
    </message>
    <message>
      <source>Add a Colour</source>
      <translation>添加颜色</translation>
    </message>
    <message>
      <source>Add a row at the end</source>
      <translation>在末尾添加一行</translation>
    </message>
    <message>
      <source>Add a row like the chosen one</source>
      <translation>添加一行，与所选的行相同</translation>
    </message>
    <message>
      <source>Add the scene on show as a new step</source>
      <translation>把当前场景添加为新步骤</translation>
    </message>
    <message>
      <source>Adelie</source>
      <translation>阿德利企鹅</translation>
    </message>
    <message>
      <source>All Blue</source>
      <translation>全是蓝色</translation>
    </message>
    <message>
      <source>All Sliders</source>
      <translation>全部滑块</translation>
    </message>
    <message>
      <source>All blue, and you know it</source>
      <translation>已知全是蓝色</translation>
    </message>
    <message>
      <source>All rows have one label, so there is nothing to tell apart.</source>
      <translation>所有行的标签都相同，没有什么可区分的。</translation>
    </message>
    <message>
      <source>All the keys</source>
      <translation>全部按键</translation>
    </message>
    <message>
      <source>Another Pair of Species</source>
      <translation>另外两个物种</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Answer key</source>
      <translation>参考答案</translation>
    </message>
    <message>
      <source>Anyone who gets the picture can then read your labels and predictions</source>
      <translation>这样，拿到图片的人都能读取你的标签和预测</translation>
    </message>
    <message>
      <source>Area picture</source>
      <translation>面积图</translation>
    </message>
    <message>
      <source>As area</source>
      <translation>面积图</translation>
    </message>
    <message>
      <source>As machine learning writes it</source>
      <translation>机器学习中的写法</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Ask first</source>
      <translation>最先问</translation>
    </message>
    <message>
      <source>Ask one more question</source>
      <translation>再问一个问题</translation>
    </message>
    <message>
      <source>Ask when it is this or {colours}</source>
      <translation>只剩它和{colours}时再问</translation>
    </message>
    <message>
      <source>Ask whether the coin has one of the chosen colours</source>
      <translation>问硬币是否属于所选的颜色</translation>
    </message>
    <message>
      <source>Ask yes or no.</source>
      <translation>请提是非问题。</translation>
    </message>
    <message>
      <source>Asking about several coins at once</source>
      <translation>把多枚硬币合在一起问</translation>
    </message>
    <message>
      <source>Assume Even</source>
      <translation>误以为均匀</translation>
    </message>
    <message>
      <source>Assume Lopsided</source>
      <translation>误以为不均匀</translation>
    </message>
    <message>
      <source>Assume the truth</source>
      <translation>让假设概率等于真实概率</translation>
    </message>
    <message>
      <source>Assumed bag</source>
      <translation>假设袋子</translation>
    </message>
    <message>
      <source>Assumed probability $p̂$ of {outcome}: {value}</source>
      <translation>{outcome} 的假设概率 $p̂$：{value}</translation>
    </message>
    <message>
      <source>Assumption</source>
      <translation>假设</translation>
    </message>
    <message>
      <source>At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right. For squared error, steeper is always better.</source>
      <translation>最优时，对数损失的斜率是 {slope}，{rows} 行中答对 {accuracy}。对平方误差来说，越陡越好。</translation>
    </message>
    <message>
      <source>At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right; squared error has {rival_slope} and {rival_accuracy}.</source>
      <translation>最优时，对数损失的斜率是 {slope}，{rows} 行中答对 {accuracy}；平方误差是 {rival_slope} 和 {rival_accuracy}。</translation>
    </message>
    <message>
      <source>At step {step}, log loss has {accuracy} of {rows} rows right, and squared error {rival_accuracy}.</source>
      <translation>第 {step} 步，{rows} 行中对数损失答对 {accuracy}，平方误差答对 {rival_accuracy}。</translation>
    </message>
    <message>
      <source>At step {step}, the curve gets {accuracy} of {rows} rows right.</source>
      <translation>第 {step} 步，曲线在 {rows} 行中答对 {accuracy}。</translation>
    </message>
    <message>
      <source>Average cost</source>
      <translation>平均代价</translation>
    </message>
    <message>
      <source>B's prediction of row {row}</source>
      <translation>B 对第 {row} 行的预测</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Bag</source>
      <translation>袋子</translation>
    </message>
    <message>
      <source>Base Rate</source>
      <translation>基准率</translation>
    </message>
    <message>
      <source>Be 99% sure of every row, and wrong about the last</source>
      <translation>每一行都有 99% 的把握，但最后一行错了</translation>
    </message>
    <message>
      <source>Before: entropy {entropy}, cross entropy {cross}, KL {excess}</source>
      <translation>之前：熵 {entropy}，交叉熵 {cross}，KL {excess}</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最优</translation>
    </message>
    <message>
      <source>Best Place</source>
      <translation>最优位置</translation>
    </message>
    <message>
      <source>Best Temperature</source>
      <translation>最优温度</translation>
    </message>
    <message>
      <source>Best for</source>
      <translation>最适合</translation>
    </message>
    <message>
      <source>Best tree for the assumed bag</source>
      <translation>假设袋子的最优问题树</translation>
    </message>
    <message>
      <source>Best tree for the true bag</source>
      <translation>真实袋子的最优问题树</translation>
    </message>
    <message>
      <source>Blank the Screen</source>
      <translation>黑屏</translation>
    </message>
    <message>
      <source>Both losses are infinite.</source>
      <translation>两个损失都是无穷大。</translation>
    </message>
    <message>
      <source>Both losses start from this curve, which gets {accuracy} of {rows} rows right.</source>
      <translation>两种损失都从这条曲线出发，它在 {rows} 行中答对 {accuracy}。</translation>
    </message>
    <message>
      <source>Both losses start from this curve. Which will learn faster?</source>
      <translation>两种损失都从这条曲线出发。哪一种学得更快？</translation>
    </message>
    <message>
      <source>Build</source>
      <translation>搭建</translation>
    </message>
    <message>
      <source>Build your own strategy by moving colours about the tree</source>
      <translation>在树中移动颜色，搭建自己的策略</translation>
    </message>
    <message>
      <source>Building your own strategy</source>
      <translation>搭建自己的策略</translation>
    </message>
    <message>
      <source>Call the two outcomes by names of your own, such as rain and dry</source>
      <translation>给两种结果起自己的名字，例如“下雨”和“无雨”</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}.</source>
      <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
      <source>Cannot start: {cause}.
{advice}</source>
      <translation>无法启动：{cause}。
{advice}</translation>
    </message>
    <message>
      <source>Cannot tell the format of {name}. End its name with one of: {suffixes}.</source>
      <translation>无法判断 {name} 的格式。文件名请以下列后缀之一结尾：{suffixes}。</translation>
    </message>
    <message>
      <source>Cannot write {path}: there is no folder {folder}.</source>
      <translation>无法写入 {path}：文件夹 {folder} 不存在。</translation>
    </message>
    <message>
      <source>Cannot write {path}: {cause}.</source>
      <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明文字</translation>
    </message>
    <message>
      <source>Carry my rows inside the picture</source>
      <translation>在图片中附带我的数据行</translation>
    </message>
    <message>
      <source>Certain</source>
      <translation>必然事件</translation>
    </message>
    <message>
      <source>Changed. R brings back the step.</source>
      <translation>已改动。按 R 回到这一步原来的样子。</translation>
    </message>
    <message>
      <source>Check the &amp;Columns…</source>
      <translation>检查各列(&amp;C)…</translation>
    </message>
    <message>
      <source>Chinstrap</source>
      <translation>帽带企鹅</translation>
    </message>
    <message>
      <source>Choose Columns</source>
      <translation>选择列</translation>
    </message>
    <message>
      <source>Choose a colour, and where to ask about it</source>
      <translation>选一种颜色，再选在哪里问它</translation>
    </message>
    <message>
      <source>Choose a row, to flip, move or add one</source>
      <translation>选择一行，以翻转、移动或添加</translation>
    </message>
    <message>
      <source>Choose the columns from a preview</source>
      <translation>对照预览选择各列</translation>
    </message>
    <message>
      <source>Choose the columns, and what they hold.</source>
      <translation>请选择各列，并说明其含义。</translation>
    </message>
    <message>
      <source>Choose the next threshold</source>
      <translation>选择下一个阈值</translation>
    </message>
    <message>
      <source>Choose the row to the left</source>
      <translation>选择左边的一行</translation>
    </message>
    <message>
      <source>Choose the row to the right</source>
      <translation>选择右边的一行</translation>
    </message>
    <message>
      <source>Choose this threshold</source>
      <translation>选择这个阈值</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Click one to ask. It may still be:</source>
      <translation>点击一枚来提问。它还可能是：</translation>
    </message>
    <message>
      <source>Clip the predictions: give no outcome less than this, such as 1e-15, to avoid ∞.</source>
      <translation>截断预测：任何结果的概率都不低于此值（如 1e-15），以避免 ∞。</translation>
    </message>
    <message>
      <source>Clipping…</source>
      <translation>正在截断…</translation>
    </message>
    <message>
      <source>Close File</source>
      <translation>关闭文件</translation>
    </message>
    <message>
      <source>Close Lesson</source>
      <translation>关闭课程</translation>
    </message>
    <message>
      <source>Close coinbag</source>
      <translation>关闭 coinbag</translation>
    </message>
    <message>
      <source>Close the second model's file</source>
      <translation>关闭第二个模型的文件</translation>
    </message>
    <message>
      <source>Close the slide</source>
      <translation>关闭幻灯片</translation>
    </message>
    <message>
      <source>Coins are drawn from this bag.</source>
      <translation>硬币从这个袋子中抽出。</translation>
    </message>
    <message>
      <source>Column “{column}” has more than {most} different labels.</source>
      <translation>“{column}”列的不同标签超过 {most} 种。</translation>
    </message>
    <message>
      <source>Column “{column}” holds formulas that were never calculated. Open the workbook in a spreadsheet, and save it again.</source>
      <translation>“{column}”列的公式从未计算过。请用电子表格软件打开工作簿，再保存一次。</translation>
    </message>
    <message>
      <source>Column “{column}” holds {labels}. Which is to be told from the others?</source>
      <translation>“{column}”列含有 {labels}。要把哪一类与其余各类区分开？</translation>
    </message>
    <message>
      <source>Column “{column}” is high where “{guess}” is “{value}”, so it may be the probability of that.</source>
      <translation>“{guess}”为“{value}”时，“{column}”列的值较高，所以它可能是这一类的概率。</translation>
    </message>
    <message>
      <source>Column “{column}” is named as a loss. Save the probabilities, or their logarithms.</source>
      <translation>“{column}”列的名称表示损失。请保存概率或其对数。</translation>
    </message>
    <message>
      <source>Column “{column}” is named as percentages, but no value is above 1. Write % after each value, or take it out of the name.</source>
      <translation>“{column}”列的列名表示百分数，却没有大于 1 的值。请在每个值后加上 %，或从列名中去掉百分数标记。</translation>
    </message>
    <message>
      <source>Column “{column}” is named for a base other than e. Write natural logarithms.</source>
      <translation>从列名看，“{column}”的底数不是 e。请改用自然对数。</translation>
    </message>
    <message>
      <source>Column “{column}” is never below an even chance, so it may be the confidence in “{guess}”.</source>
      <translation>“{column}”列从不低于一半的概率，所以它可能是对“{guess}”的置信度。</translation>
    </message>
    <message>
      <source>Column “{column}” is the same in every row, so nothing can be learnt from it.</source>
      <translation>“{column}”列每行都相同，从中学不到任何东西。</translation>
    </message>
    <message>
      <source>Column “{column}” lies between 0 and 1, but is not named as a probability.</source>
      <translation>“{column}”列介于 0 和 1 之间，但列名不像概率。</translation>
    </message>
    <message>
      <source>Column “{column}” may be the confidence in a guess. If so, add the guesses, written as the labels are.</source>
      <translation>“{column}”列可能是对某个猜测的置信度。如果是，请加上一列猜测，写法与标签相同。</translation>
    </message>
    <message>
      <source>Column “{column}” must hold one finite number a row.</source>
      <translation>“{column}”列每行必须是一个有限的数。</translation>
    </message>
    <message>
      <source>Column “{column}” must hold two classes.</source>
      <translation>“{column}”列必须含有两个类别。</translation>
    </message>
    <message>
      <source>Column “{label}” may be the model's own guess. Which column says what happened?</source>
      <translation>“{label}”列可能是模型自己的猜测。哪一列是实际结果？</translation>
    </message>
    <message>
      <source>Column “{name}” is chosen twice.</source>
      <translation>“{name}”列被选了两次。</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>选择列…</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <source>Compare With</source>
      <translation>与另一模型比较</translation>
    </message>
    <message>
      <source>Compare With…</source>
      <translation>与另一模型比较…</translation>
    </message>
    <message>
      <source>Compare two sets of predictions for the same labels</source>
      <translation>比较同一组标签上的两组预测</translation>
    </message>
    <message>
      <source>Compare…</source>
      <translation>比较…</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比较…</translation>
    </message>
    <message>
      <source>Confidence in</source>
      <translation>置信度针对</translation>
    </message>
    <message>
      <source>Confident Mistake</source>
      <translation>自信地出错</translation>
    </message>
    <message>
      <source>Confident and Wrong</source>
      <translation>自信却猜错</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy Figure</source>
      <translation>复制图</translation>
    </message>
    <message>
      <source>Copy the figure to the clipboard</source>
      <translation>把图复制到剪贴板</translation>
    </message>
    <message>
      <source>Cost curves</source>
      <translation>代价曲线</translation>
    </message>
    <message>
      <source>Cost if y = 0</source>
      <translation>y = 0 时的代价</translation>
    </message>
    <message>
      <source>Cost if y = 1</source>
      <translation>y = 1 时的代价</translation>
    </message>
    <message>
      <source>Costliest</source>
      <translation>损失最大</translation>
    </message>
    <message>
      <source>Costliest rows</source>
      <translation>损失最大的行</translation>
    </message>
    <message>
      <source>Costs</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>枚数</translation>
    </message>
    <message>
      <source>Cover Results</source>
      <translation>遮住结果</translation>
    </message>
    <message>
      <source>Cover the results so that the room can guess, or reveal them</source>
      <translation>遮住结果让大家先猜，或揭晓结果</translation>
    </message>
    <message>
      <source>Cross entropy $H(p, p̂)$, your average cost: {value}</source>
      <translation>交叉熵 $H(p, p̂)$，你的平均代价：{value}</translation>
    </message>
    <message>
      <source>Curves</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>Curves shows 2 outcomes, not {count}. The Bag view takes up to 8.</source>
      <translation>“曲线”视图只显示 2 种结果，不能是 {count} 种。“袋子”视图最多支持 8 种。</translation>
    </message>
    <message>
      <source>Curves takes two names: that of y = 1, then that of y = 0.</source>
      <translation>曲线视图需要两个名字：先是 y = 1 的，再是 y = 0 的。</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Date:</source>
      <translation>日期：</translation>
    </message>
    <message>
      <source>Delete Step</source>
      <translation>删除步骤</translation>
    </message>
    <message>
      <source>Desk</source>
      <translation>讲台</translation>
    </message>
    <message>
      <source>Difference between two models</source>
      <translation>两个模型的差值</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差别</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Do without this colour</source>
      <translation>去掉这种颜色</translation>
    </message>
    <message>
      <source>Does Another Loss Reward the Truth?</source>
      <translation>别的损失也奖励说真话吗？</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Drag a slider, or a mark in the figure. Or press {key} for a 20-minute lesson.</source>
      <translation>拖动滑块或图中的标记。也可以按 {key}，上一节 20 分钟的课。</translation>
    </message>
    <message>
      <source>Drag to make the curve steeper or flatter.</source>
      <translation>拖动可让曲线更陡或更平。</translation>
    </message>
    <message>
      <source>Drag: {name}</source>
      <translation>拖动：{name}</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>抽样</translation>
    </message>
    <message>
      <source>Draw another coin, face down</source>
      <translation>再抽一枚硬币，先不看颜色</translation>
    </message>
    <message>
      <source>Draw another loss over the log loss, to see whether it rewards the truth</source>
      <translation>在对数损失上叠加另一种损失，看它是否奖励说真话</translation>
    </message>
    <message>
      <source>Draw coins from the true bag, and count each tree's questions</source>
      <translation>从真实袋子中抽硬币，统计每棵树的提问数</translation>
    </message>
    <message>
      <source>Draw {count}</source>
      <translation>抽 {count} 枚</translation>
    </message>
    <message>
      <source>Drawn coins</source>
      <translation>抽出的硬币</translation>
    </message>
    <message>
      <source>Each at its own best temperature, A costs {first} and B {rival}.</source>
      <translation>各取自己的最佳温度时，A 的损失是 {first}，B 是 {rival}。</translation>
    </message>
    <message>
      <source>Each bin's count and uncertainty</source>
      <translation>各分箱的行数和不确定性</translation>
    </message>
    <message>
      <source>Each coin is put back after its questions</source>
      <translation>每枚硬币问完后都会放回</translation>
    </message>
    <message>
      <source>Each row is a point on its curve</source>
      <translation>每行数据是曲线上的一个点</translation>
    </message>
    <message>
      <source>Each row's miss, when fitting by hand</source>
      <translation>手动拟合时每一行的偏差</translation>
    </message>
    <message>
      <source>Earlier Rows</source>
      <translation>前面的行</translation>
    </message>
    <message>
      <source>Earlier state, to compare</source>
      <translation>用于对比的先前状态</translation>
    </message>
    <message>
      <source>Edit Lesson</source>
      <translation>编辑课程</translation>
    </message>
    <message>
      <source>Eight equal colours</source>
      <translation>八种颜色等概率</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Enter goes to step {number}.</source>
      <translation>按回车键转到第 {number} 步。</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>Entropy $H(p)$, the least possible cost: {value}</source>
      <translation>熵 $H(p)$，可能的最低代价：{value}</translation>
    </message>
    <message>
      <source>Entropy and cross-entropy bars</source>
      <translation>熵与交叉熵柱形图</translation>
    </message>
    <message>
      <source>Entropy arch and its tangent</source>
      <translation>熵曲线及其切线</translation>
    </message>
    <message>
      <source>Even</source>
      <translation>均匀</translation>
    </message>
    <message>
      <source>Even bag, best strategy</source>
      <translation>均匀袋子，最优策略</translation>
    </message>
    <message>
      <source>Even bag, the lopsided bag's strategy</source>
      <translation>均匀袋子，用不均匀袋子的策略</translation>
    </message>
    <message>
      <source>Every label in “{column}” is “{value}”. Training needs two classes.</source>
      <translation>“{column}”列的标签全是“{value}”。训练需要两个类别。</translation>
    </message>
    <message>
      <source>Every label needs a prediction. Labels: {rows}; predictions: {count}.</source>
      <translation>每个标签都需要一个预测。标签：{rows} 个；预测：{count} 个。</translation>
    </message>
    <message>
      <source>Every layer is hidden, so there is nothing to export.</source>
      <translation>所有图层都已隐藏，没有可导出的内容。</translation>
    </message>
    <message>
      <source>Every other colour is locked, so none can make room. Unlock one first.</source>
      <translation>其他颜色都已锁定，无法随之调整。请先解锁一种。</translation>
    </message>
    <message>
      <source>Every prediction is 0 or 1, as a guess is. Log loss needs probabilities.</source>
      <translation>每个预测都是 0 或 1，像是猜测。对数损失需要的是概率。</translation>
    </message>
    <message>
      <source>Every prediction is certain and right, so nothing is lost.</source>
      <translation>每个预测都完全肯定而且正确，所以没有损失。</translation>
    </message>
    <message>
      <source>Every step is kept off the worksheet, so there is nothing to export.</source>
      <translation>所有步骤都不放入练习卷，没有可导出的内容。</translation>
    </message>
    <message>
      <source>Every weight is 0, so there is nothing to average.</source>
      <translation>权重全为 0，无法求平均。</translation>
    </message>
    <message>
      <source>Every y must be 0 or 1.</source>
      <translation>每个 y 都必须是 0 或 1。</translation>
    </message>
    <message>
      <source>Everywhere</source>
      <translation>通用</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Exchange the truth and the assumption</source>
      <translation>交换真实概率与假设概率</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export as PNG, SVG, PDF or GIF</source>
      <translation>导出为 PNG、SVG、PDF 或 GIF</translation>
    </message>
    <message>
      <source>Exported {files}</source>
      <translation>已导出 {files}</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Fair Coin</source>
      <translation>公平硬币</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>File and columns</source>
      <translation>文件与列</translation>
    </message>
    <message>
      <source>Film: a learning run</source>
      <translation>动画：一次学习过程</translation>
    </message>
    <message>
      <source>Film: a threshold sweeps</source>
      <translation>动画：阈值来回移动</translation>
    </message>
    <message>
      <source>Film: the assumed probability sweeps</source>
      <translation>动画：假设概率连续变化</translation>
    </message>
    <message>
      <source>Film: the race</source>
      <translation>动画：赛跑</translation>
    </message>
    <message>
      <source>Film: the temperature sweeps</source>
      <translation>动画：温度连续变化</translation>
    </message>
    <message>
      <source>Film: the true probability sweeps</source>
      <translation>动画：真实概率连续变化</translation>
    </message>
    <message>
      <source>Find a hidden coin's colour with yes/no questions</source>
      <translation>用是非问题问出一枚硬币的颜色</translation>
    </message>
    <message>
      <source>Find the covered results.</source>
      <translation>求出被遮住的结果。</translation>
    </message>
    <message>
      <source>First Step</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>Fit a decision tree</source>
      <translation>拟合决策树</translation>
    </message>
    <message>
      <source>Fit an S-curve</source>
      <translation>拟合 S 形曲线</translation>
    </message>
    <message>
      <source>Fit larger costs</source>
      <translation>容纳更大的代价</translation>
    </message>
    <message>
      <source>Five Wrong Labels</source>
      <translation>五个错误的标签</translation>
    </message>
    <message>
      <source>Flip Label</source>
      <translation>翻转标签</translation>
    </message>
    <message>
      <source>Flip, move or add a row</source>
      <translation>翻转、移动或添加一行</translation>
    </message>
    <message>
      <source>Follow the System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>For a washed-out projector</source>
      <translation>适合颜色发白的投影仪</translation>
    </message>
    <message>
      <source>For you alone: never on a slide or a handout</source>
      <translation>只给你自己看：不会出现在幻灯片或讲义上</translation>
    </message>
    <message>
      <source>Forget the coins drawn; the same ones will come again</source>
      <translation>清空已抽的硬币；再抽仍是同一批</translation>
    </message>
    <message>
      <source>Forget the score, and start again</source>
      <translation>清空成绩，重新开始</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Formula on Its Own Line</source>
      <translation>独占一行的公式</translation>
    </message>
    <message>
      <source>Four Classes (Synthetic)</source>
      <translation>四个类别（合成数据）</translation>
    </message>
    <message>
      <source>From 0.1 to 10. At 1, the predictions are as given.</source>
      <translation>范围为 0.1 到 10。取 1 时预测保持原样。</translation>
    </message>
    <message>
      <source>From likelihood to loss</source>
      <translation>从似然到损失</translation>
    </message>
    <message>
      <source>Gentoo</source>
      <translation>巴布亚企鹅</translation>
    </message>
    <message>
      <source>Give either --label or --no-labels.</source>
      <translation>--label 和 --no-labels 只能选一个。</translation>
    </message>
    <message>
      <source>Give every row the share of labels that are 1</source>
      <translation>每一行都预测为标签中 1 所占的比例</translation>
    </message>
    <message>
      <source>Give the chosen row the other label</source>
      <translation>把所选的行改成另一个标签</translation>
    </message>
    <message>
      <source>Give two symbols: the truth's, then the assumption's.</source>
      <translation>请给出两个符号：先是真实概率的，再是假设概率的。</translation>
    </message>
    <message>
      <source>Giving {chance} to what happened costs {cost}.</source>
      <translation>给实际结果 {chance} 的概率，代价为 {cost}。</translation>
    </message>
    <message>
      <source>Glide from step to step</source>
      <translation>在步骤之间平滑过渡</translation>
    </message>
    <message>
      <source>Go back to the rows typed by hand</source>
      <translation>回到手动输入的数据</translation>
    </message>
    <message>
      <source>Go back to the start of the lesson</source>
      <translation>回到课程的开头</translation>
    </message>
    <message>
      <source>Go back to where the run began</source>
      <translation>回到这次学习的起点</translation>
    </message>
    <message>
      <source>Go to Step</source>
      <translation>跳转步骤</translation>
    </message>
    <message>
      <source>Go to Step…</source>
      <translation>转到某一步…</translation>
    </message>
    <message>
      <source>Go to step 12</source>
      <translation>转到第 12 步</translation>
    </message>
    <message>
      <source>Go to the next control</source>
      <translation>移到下一个控件</translation>
    </message>
    <message>
      <source>Go to the step before</source>
      <translation>回到上一个步骤</translation>
    </message>
    <message>
      <source>Go to the temperature at which the loss is lowest</source>
      <translation>调到损失最低的温度</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Hide these boxes</source>
      <translation>隐藏这些输入框</translation>
    </message>
    <message>
      <source>High Contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>Higher Row</source>
      <translation>右边一行</translation>
    </message>
    <message>
      <source>Higher Vertical Range</source>
      <translation>扩大纵轴范围</translation>
    </message>
    <message>
      <source>How far each step goes</source>
      <translation>每一步走多远</translation>
    </message>
    <message>
      <source>How far each step goes: a high rate is quick, but never settles</source>
      <translation>每一步走多远：学习率高则快，但稳定不下来</translation>
    </message>
    <message>
      <source>How good are these predictions?</source>
      <translation>这些预测有多好？</translation>
    </message>
    <message>
      <source>How hard a row pushes</source>
      <translation>每一行推得多用力</translation>
    </message>
    <message>
      <source>How much each row counts</source>
      <translation>每一行所占的分量</translation>
    </message>
    <message>
      <source>How often things happened, against how sure the predictions were.</source>
      <translation>实际发生的频率与预测把握的对比。</translation>
    </message>
    <message>
      <source>How often you assume that {colour} comes. The other colours make room.</source>
      <translation>你假设{colour}出现的概率。其他颜色会随之调整。</translation>
    </message>
    <message>
      <source>How often {colour} really comes. The other colours make room.</source>
      <translation>{colour}实际出现的概率。其他颜色会随之调整。</translation>
    </message>
    <message>
      <source>How often {outcome} really happens. Hold Shift for finer steps.</source>
      <translation>“{outcome}”实际发生的频率。按住 Shift 可微调。</translation>
    </message>
    <message>
      <source>How steep the S-curve is. Below 0, it falls.</source>
      <translation>S 形曲线有多陡。小于 0 时曲线下降。</translation>
    </message>
    <message>
      <source>How well does this curve fit the {rows} rows?</source>
      <translation>这条曲线对 {rows} 行拟合得怎么样？</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>If these are odds, a probability is odds / (1 + odds).</source>
      <translation>如果这些是几率，则概率 = 几率 / (1 + 几率)。</translation>
    </message>
    <message>
      <source>If these are percentages, say so.</source>
      <translation>如果这些是百分数，请指明。</translation>
    </message>
    <message>
      <source>If {outcome} comes, the {loss} at $p̂$ = {assumed} is {value}</source>
      <translation>若结果是 {outcome}，$p̂$ = {assumed} 时的{loss}为 {value}</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, assuming just that costs {cost} {unit} on average: the least possible.</source>
      <translation>若 {outcome} 的真实概率为 {truth}，如实假设的平均代价是 {cost} {unit}，已是最低。</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, assuming {assumed} costs {cost} {unit} on average, {excess} more than the best.</source>
      <translation>若 {outcome} 的真实概率为 {truth}，假设为 {assumed} 的平均代价是 {cost} {unit}，比最优多 {excess}。</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, assuming {assumed} rules out something that happens: the cost is infinite.</source>
      <translation>若 {outcome} 的真实概率为 {truth}，假设为 {assumed} 就排除了会发生的事：代价无穷大。</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, the log loss rewards saying just that, and so does the {loss}.</source>
      <translation>若 {outcome} 的真实概率为 {truth}，对数损失奖励如实预测，{loss}也是如此。</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, the log loss rewards saying just that. The {loss} rewards saying {best}.</source>
      <translation>若 {outcome} 的真实概率为 {truth}，对数损失奖励如实预测；{loss}奖励的预测是 {best}。</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, what does it cost to assume {assumed}?</source>
      <translation>若 {outcome} 的真实概率为 {truth}，假设为 {assumed} 的代价是多少？</translation>
    </message>
    <message>
      <source>If {outcome} has true chance {truth}, which $p̂$ does the {loss} reward?</source>
      <translation>若 {outcome} 的真实概率为 {truth}，{loss}奖励哪个 $p̂$？</translation>
    </message>
    <message>
      <source>If {outcome}, a prediction of {chance} costs {cost}.</source>
      <translation>若为 {outcome}，预测 {chance} 的代价为 {cost}。</translation>
    </message>
    <message>
      <source>In a formula, a {brace} has no partner.</source>
      <translation>公式中有一个 {brace} 没有配对。</translation>
    </message>
    <message>
      <source>In a formula, write {sign} as {escaped}.</source>
      <translation>在公式中，请把 {sign} 写成 {escaped}。</translation>
    </message>
    <message>
      <source>In the sheet “{sheet}”: {said}</source>
      <translation>在工作表“{sheet}”中：{said}</translation>
    </message>
    <message>
      <source>In “{key}”, row {row} is missing or too large.</source>
      <translation>“{key}”的第 {row} 行缺失或过大。</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>插入</translation>
    </message>
    <message>
      <source>Is it</source>
      <translation>是不是</translation>
    </message>
    <message>
      <source>Is it as sure as it should be?</source>
      <translation>把握与实际相符吗？</translation>
    </message>
    <message>
      <source>Is it {colour}?</source>
      <translation>是{colour}吗？</translation>
    </message>
    <message>
      <source>It is pale, and needs a dark page behind it.</source>
      <translation>图是浅色的，需要放在深色页面上。</translation>
    </message>
    <message>
      <source>It is stuck: sure and wrong rows hardly push it.</source>
      <translation>它卡住了：自信却错误的行几乎推不动它。</translation>
    </message>
    <message>
      <source>It is {colour}. Questions: {count}.</source>
      <translation>是{colour}。共问了 {count} 次。</translation>
    </message>
    <message>
      <source>It may still be:</source>
      <translation>还可能是：</translation>
    </message>
    <message>
      <source>It must lie between 0 and 1.</source>
      <translation>它必须介于 0 和 1 之间。</translation>
    </message>
    <message>
      <source>It was drawn from the true bag. Find out with as few yes/no questions as you can.</source>
      <translation>它抽自真实袋子。请用尽量少的是非问题问出颜色。</translation>
    </message>
    <message>
      <source>Its values all lie between 0 and 1. Are they logits too?</source>
      <translation>它的值都介于 0 和 1 之间。它们也是 logit 吗？</translation>
    </message>
    <message>
      <source>Jump to the best S-curves, or ask the best next question</source>
      <translation>跳到最优的 S 形曲线，或提出最好的下一个问题</translation>
    </message>
    <message>
      <source>KL divergence, the waste of a wrong assumption: {value}</source>
      <translation>KL 散度，错误假设造成的浪费：{value}</translation>
    </message>
    <message>
      <source>KL was {value}</source>
      <translation>KL 原为 {value}</translation>
    </message>
    <message>
      <source>Keep this colour's share of both bags while the others move</source>
      <translation>其他颜色变动时，保持这种颜色在两个袋子中的占比</translation>
    </message>
    <message>
      <source>Keep this state on show, to compare with</source>
      <translation>把当前状态留在图上，以便比较</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Labels between 0 and 1 need the classes 0 and 1.</source>
      <translation>介于 0 和 1 之间的标签要求类别为 0 和 1。</translation>
    </message>
    <message>
      <source>Labels from a File</source>
      <translation>从文件读取标签</translation>
    </message>
    <message>
      <source>Labels from a File…</source>
      <translation>从文件读取标签…</translation>
    </message>
    <message>
      <source>Labels whose rows don't count, such as padding</source>
      <translation>带有这些标签的行不计入，例如填充</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Later Rows</source>
      <translation>后面的行</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>图层</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Learn from “{feature}” whether “{label}” is “{positive}”.</source>
      <translation>根据“{feature}”学习“{label}”是否为“{positive}”。</translation>
    </message>
    <message>
      <source>Learning</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Learning Rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>学习曲线</translation>
    </message>
    <message>
      <source>Learning: the true cross entropy</source>
      <translation>学习过程中的真实交叉熵</translation>
    </message>
    <message>
      <source>Least cost, and your cost</source>
      <translation>最低代价与你的代价</translation>
    </message>
    <message>
      <source>Least cost, and yours</source>
      <translation>最低代价与你的代价</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>不计入</translation>
    </message>
    <message>
      <source>Leave the lesson</source>
      <translation>退出课程</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Lesson title</source>
      <translation>课程标题</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Let Go of the Rows</source>
      <translation>取消所选的行</translation>
    </message>
    <message>
      <source>Let gradient descent find the truth from drawn coins</source>
      <translation>让梯度下降从抽出的硬币中学到真实概率</translation>
    </message>
    <message>
      <source>Let the slide show through</source>
      <translation>让幻灯片的背景透出来</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Line {line} has a curly quote or a special space or sign. Type a plain one.</source>
      <translation>第 {line} 行有弯引号、特殊空格或全角符号。请改用半角的。</translation>
    </message>
    <message>
      <source>Line {line} has a quotation mark that is not closed, or not doubled.</source>
      <translation>第 {line} 行有引号未闭合，或未按要求双写。</translation>
    </message>
    <message>
      <source>Line {line} has more cells than the table's {columns} columns. Put quotes around a value that holds “{separator}”.</source>
      <translation>第 {line} 行的单元格数多于表格的 {columns} 列。含有“{separator}”的值请加上引号。</translation>
    </message>
    <message>
      <source>Line {line} is not UTF-8. Save the file as UTF-8.</source>
      <translation>第 {line} 行不是 UTF-8 编码。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
      <source>Line {line} is not a whole JSON object.</source>
      <translation>第 {line} 行不是完整的 JSON 对象。</translation>
    </message>
    <message>
      <source>Line {line} sums to {total}, which rounding to {decimals} decimals can't explain. It is scored as written.</source>
      <translation>第 {line} 行之和为 {total}，保留 {decimals} 位小数的舍入无法解释这一点。仍按原样计分。</translation>
    </message>
    <message>
      <source>Line {line}, column “{column}”: {cause}</source>
      <translation>第 {line} 行，“{column}”列：{cause}</translation>
    </message>
    <message>
      <source>Line {line}: put text that has a backslash in 'single quotes'.</source>
      <translation>第 {line} 行：含有反斜杠的文字请放在 '单引号' 里。</translation>
    </message>
    <message>
      <source>Line {line}: the columns {columns} sum to {total}, not {whole}.</source>
      <translation>第 {line} 行：{columns} 各列之和为 {total}，不是 {whole}。</translation>
    </message>
    <message>
      <source>Line {line}: the logits are not finite.</source>
      <translation>第 {line} 行：logit 不是有限的数。</translation>
    </message>
    <message>
      <source>Line {line}: write a fraction or a percentage in quotes, as in "1/4".</source>
      <translation>第 {line} 行：分数或百分数要加引号，例如 "1/4"。</translation>
    </message>
    <message>
      <source>Line {place} is certain and wrong: without a lowest chance, the loss is infinite.</source>
      <translation>第 {place} 行确信却错误：不设最低概率，损失就是无穷大。</translation>
    </message>
    <message>
      <source>List These Rows</source>
      <translation>列出这些行</translation>
    </message>
    <message>
      <source>List all rows again</source>
      <translation>重新列出所有行</translation>
    </message>
    <message>
      <source>List the keys</source>
      <translation>列出快捷键</translation>
    </message>
    <message>
      <source>List the rows of each class, bin and disc in turn, or step through tokens</source>
      <translation>依次列出各类别、分箱和圆点的行，或逐个查看词元</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>锁定</translation>
    </message>
    <message>
      <source>Lock, empty, rename or remove this colour</source>
      <translation>锁定、清空、重命名或移除这种颜色</translation>
    </message>
    <message>
      <source>Logit Axis</source>
      <translation>Logit 坐标轴</translation>
    </message>
    <message>
      <source>Logit axis</source>
      <translation>Logit 坐标轴</translation>
    </message>
    <message>
      <source>Logits</source>
      <translation>Logit</translation>
    </message>
    <message>
      <source>Logits, softmax, loss and gradient</source>
      <translation>Logit、softmax、损失与梯度</translation>
    </message>
    <message>
      <source>Lopsided</source>
      <translation>不均匀</translation>
    </message>
    <message>
      <source>Lopsided bag, best strategy</source>
      <translation>不均匀袋子，最优策略</translation>
    </message>
    <message>
      <source>Lopsided bag, the even bag's strategy</source>
      <translation>不均匀袋子，用均匀袋子的策略</translation>
    </message>
    <message>
      <source>Loss per class</source>
      <translation>各类别的损失</translation>
    </message>
    <message>
      <source>Loss per class: worst {shown} of {classes}</source>
      <translation>各类别的损失：{classes} 类中最差的 {shown} 类</translation>
    </message>
    <message>
      <source>Lower Row</source>
      <translation>左边一行</translation>
    </message>
    <message>
      <source>Lower Vertical Range</source>
      <translation>缩小纵轴范围</translation>
    </message>
    <message>
      <source>Magnify small costs</source>
      <translation>放大较小的代价</translation>
    </message>
    <message>
      <source>Make that change again</source>
      <translation>恢复刚撤销的更改</translation>
    </message>
    <message>
      <source>Make the scene on show this step's scene</source>
      <translation>用当前场景替换这个步骤的场景</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>取真值</translation>
    </message>
    <message>
      <source>Mean loss</source>
      <translation>平均损失</translation>
    </message>
    <message>
      <source>Mean loss and base rate</source>
      <translation>平均损失与基准率</translation>
    </message>
    <message>
      <source>Mean loss of a file</source>
      <translation>文件的平均损失</translation>
    </message>
    <message>
      <source>Mean loss per token</source>
      <translation>每词元平均损失</translation>
    </message>
    <message>
      <source>Mean loss, or log loss: {value}</source>
      <translation>平均损失，即对数损失：{value}</translation>
    </message>
    <message>
      <source>Mean {name} at $w$ = {slope}, $b$ = {intercept}: {value}. Click to start here.</source>
      <translation>$w$ = {slope}、$b$ = {intercept} 处的平均{name}：{value}。点击可从这里出发。</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>出错</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>过渡动画</translation>
    </message>
    <message>
      <source>Move Down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move Step</source>
      <translation>移动步骤</translation>
    </message>
    <message>
      <source>Move Up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Move a Colour</source>
      <translation>移动颜色</translation>
    </message>
    <message>
      <source>Move the chosen threshold to where the cross entropy is lowest</source>
      <translation>把所选的阈值移到交叉熵最低的位置</translation>
    </message>
    <message>
      <source>Move this step earlier</source>
      <translation>把这个步骤往前移</translation>
    </message>
    <message>
      <source>Move this step later</source>
      <translation>把这个步骤往后移</translation>
    </message>
    <message>
      <source>Move {colour} in the tree</source>
      <translation>在树中移动{colour}</translation>
    </message>
    <message>
      <source>Moves the chosen row along the axis.</source>
      <translation>沿横轴移动所选的行。</translation>
    </message>
    <message>
      <source>Name the Outcomes</source>
      <translation>给结果命名</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>姓名：</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>新游戏</translation>
    </message>
    <message>
      <source>New Lesson</source>
      <translation>新建课程</translation>
    </message>
    <message>
      <source>New lesson</source>
      <translation>新课程</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next Coin</source>
      <translation>下一枚</translation>
    </message>
    <message>
      <source>Next Group of Rows</source>
      <translation>下一组行</translation>
    </message>
    <message>
      <source>Next Threshold</source>
      <translation>下一个阈值</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>No curve has a lower log loss. It gets {accuracy} of {rows} rows right.</source>
      <translation>没有哪条曲线的对数损失更低。它在 {rows} 行中答对 {accuracy}。</translation>
    </message>
    <message>
      <source>No label is “{value}”. Column “{column}” holds {labels}.</source>
      <translation>没有“{value}”这个标签。“{column}”列中有 {labels}。</translation>
    </message>
    <message>
      <source>No notes</source>
      <translation>没有备注</translation>
    </message>
    <message>
      <source>No other temperature does much better.</source>
      <translation>换别的温度也好不了多少。</translation>
    </message>
    <message>
      <source>No question of this tree leads to {colour}. Its true chance is {chance}.</source>
      <translation>这棵树没有问题能找到{colour}。它的真实概率是 {chance}。</translation>
    </message>
    <message>
      <source>No row costs anything.</source>
      <translation>每一行的损失都是 0。</translation>
    </message>
    <message>
      <source>No row has both a label in “{label}” and a number in {columns}.</source>
      <translation>没有哪一行既在“{label}”中有标签，又在 {columns} 中有数值。</translation>
    </message>
    <message>
      <source>No row reaches this leaf.</source>
      <translation>没有任何行到达这片叶子。</translation>
    </message>
    <message>
      <source>No rows lie here.</source>
      <translation>这里没有行。</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Not saved: another window or program has changed {file} since you opened it.</source>
      <translation>未保存：你打开 {file} 之后，另一个窗口或程序改动了它。</translation>
    </message>
    <message>
      <source>Notation</source>
      <translation>记号</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Of the cross entropy of {total}, the entropy is {value}.</source>
      <translation>交叉熵为 {total}，其中熵占 {value}。</translation>
    </message>
    <message>
      <source>Of which label is “{column}” the probability: {labels}?</source>
      <translation>“{column}”是哪个标签的概率：{labels}？</translation>
    </message>
    <message>
      <source>On the students' worksheet</source>
      <translation>放入学生的练习卷</translation>
    </message>
    <message>
      <source>On this line, things happen just as often as was predicted.</source>
      <translation>在这条线上，实际发生的频率正好等于预测的概率。</translation>
    </message>
    <message>
      <source>One Confident Mistake</source>
      <translation>一次自信的错误</translation>
    </message>
    <message>
      <source>One letter each. Type q^ for a hat, theta for θ, or q_0 for a subscript.</source>
      <translation>各用一个字母。输入 q^ 加帽，输入 theta 得到 θ，输入 q_0 加下标。</translation>
    </message>
    <message>
      <source>One model's rows have labels and the other's have none.</source>
      <translation>一个模型的行有标签，另一个没有。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open Lesson</source>
      <translation>打开课程</translation>
    </message>
    <message>
      <source>Open Picture</source>
      <translation>打开图片</translation>
    </message>
    <message>
      <source>Open Predictions</source>
      <translation>打开预测文件</translation>
    </message>
    <message>
      <source>Open Predictions…</source>
      <translation>打开预测文件…</translation>
    </message>
    <message>
      <source>Open Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Open Table</source>
      <translation>打开表格</translation>
    </message>
    <message>
      <source>Open Your Own Data…</source>
      <translation>打开自己的数据…</translation>
    </message>
    <message>
      <source>Open a lesson, an exported picture or a table</source>
      <translation>打开课程、导出的图片或表格</translation>
    </message>
    <message>
      <source>Open a table with a numeric column and a two-class label. You can also drop or paste one.</source>
      <translation>打开含有数值列和二分类标签的表格，也可以拖入或粘贴。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Other Symbols…</source>
      <translation>其他符号…</translation>
    </message>
    <message>
      <source>Over-confidence is {saving} of the loss: temperature {best} gives {loss}.</source>
      <translation>损失中有 {saving} 来自过度自信：温度取 {best} 可降至 {loss}。</translation>
    </message>
    <message>
      <source>Over-confident Forecasts (Synthetic)</source>
      <translation>过度自信的预报（合成数据）</translation>
    </message>
    <message>
      <source>Pages: {count}.</source>
      <translation>共 {count} 页。</translation>
    </message>
    <message>
      <source>Panel titles</source>
      <translation>面板标题</translation>
    </message>
    <message>
      <source>Panel: {title}</source>
      <translation>面板：{title}</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>纸张</translation>
    </message>
    <message>
      <source>Paste Table</source>
      <translation>粘贴表格</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>完美预测</translation>
    </message>
    <message>
      <source>Perfectly Separable</source>
      <translation>完全可分</translation>
    </message>
    <message>
      <source>Perplexity is how many equally likely choices would cost as much.</source>
      <translation>困惑度表示多少个等可能的选项会有同样的代价。</translation>
    </message>
    <message>
      <source>Pick a slider for ↑ and ↓</source>
      <translation>选中滑块，再用 ↑ 和 ↓ 调节</translation>
    </message>
    <message>
      <source>Pick a step from a list</source>
      <translation>从列表中选择一步</translation>
    </message>
    <message>
      <source>Pick a step to show and edit it</source>
      <translation>选择要显示和编辑的步骤</translation>
    </message>
    <message>
      <source>Pick one, or type any: 1600x900, 120x70mm</source>
      <translation>可选择，也可自行输入：1600x900、120x70mm</translation>
    </message>
    <message>
      <source>Picked rows</source>
      <translation>所选的行</translation>
    </message>
    <message>
      <source>Plain sentence</source>
      <translation>文字解读</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>猜一猜</translation>
    </message>
    <message>
      <source>Play: what colour is this coin?</source>
      <translation>猜一猜：这枚硬币是什么颜色？</translation>
    </message>
    <message>
      <source>Plot the costs against the logit, a model's raw score, which can then be typed</source>
      <translation>以 logit（模型的原始得分）为横轴绘制代价，并可直接输入 logit</translation>
    </message>
    <message>
      <source>Positive label</source>
      <translation>正类标签</translation>
    </message>
    <message>
      <source>Predict just what happened</source>
      <translation>让预测与实际结果完全一致</translation>
    </message>
    <message>
      <source>Predictions</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Present On</source>
      <translation>演示屏幕</translation>
    </message>
    <message>
      <source>Present on this screen from now on</source>
      <translation>以后都在这个屏幕上演示</translation>
    </message>
    <message>
      <source>Previous Group of Rows</source>
      <translation>上一组行</translation>
    </message>
    <message>
      <source>Put one more colour into both bags</source>
      <translation>在两个袋子中各加一种颜色</translation>
    </message>
    <message>
      <source>Put text with a formula in 'single quotes': double quotes swallow its backslashes.</source>
      <translation>含有公式的文字请放在 '单引号' 里：双引号会吞掉反斜杠。</translation>
    </message>
    <message>
      <source>Put the slide on the other screen</source>
      <translation>把幻灯片放到另一块屏幕上</translation>
    </message>
    <message>
      <source>Put {colour} into your next question</source>
      <translation>把{colour}加入下一个问题</translation>
    </message>
    <message>
      <source>Question to ask first</source>
      <translation>先提的问题</translation>
    </message>
    <message>
      <source>Question {number}: is it {colours}? The share of coins that get it: {chance}</source>
      <translation>第 {number} 个问题：是{colours}吗？被问到的硬币比例：{chance}</translation>
    </message>
    <message>
      <source>Question {number}: is {feature} above {value}?</source>
      <translation>问题 {number}：{feature}是否大于 {value}？</translation>
    </message>
    <message>
      <source>Questions per coin, asking about {count} at once: {value}</source>
      <translation>一次问 {count} 枚时，每枚硬币的问题数：{value}</translation>
    </message>
    <message>
      <source>Questions to find {colour}: {count}. Its true chance is {chance}.</source>
      <translation>找到{colour}所需的问题数：{count}。它的真实概率是 {chance}。</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Rare Event</source>
      <translation>稀有事件</translation>
    </message>
    <message>
      <source>Rate {rate}</source>
      <translation>学习率 {rate}</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>正在读取 {name}…</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo {step}</source>
      <translation>重做 {step}</translation>
    </message>
    <message>
      <source>Reliability</source>
      <translation>可靠性</translation>
    </message>
    <message>
      <source>Reliability diagram</source>
      <translation>可靠性图</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove Row</source>
      <translation>删除行</translation>
    </message>
    <message>
      <source>Remove the chosen threshold</source>
      <translation>移除所选的阈值</translation>
    </message>
    <message>
      <source>Remove the rival</source>
      <translation>去掉对照损失</translation>
    </message>
    <message>
      <source>Remove the row being typed in, or the last</source>
      <translation>删除正在输入的行，或最后一行</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Reset Step</source>
      <translation>重置步骤</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Return to the step as it was written</source>
      <translation>把这个步骤恢复原样</translation>
    </message>
    <message>
      <source>Reveal</source>
      <translation>揭晓</translation>
    </message>
    <message>
      <source>Reveal the results, or go to the next step</source>
      <translation>揭晓结果，或进入下一个步骤</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>回到起点</translation>
    </message>
    <message>
      <source>Rival</source>
      <translation>对照</translation>
    </message>
    <message>
      <source>Rival Loss</source>
      <translation>对照损失</translation>
    </message>
    <message>
      <source>Rival loss, such as squared error</source>
      <translation>对照损失，如平方误差</translation>
    </message>
    <message>
      <source>Row {place} is certain and wrong, so the loss is infinite.</source>
      <translation>第 {place} 行完全肯定却错了，所以损失为无穷大。</translation>
    </message>
    <message>
      <source>Row {row}</source>
      <translation>第 {row} 行</translation>
    </message>
    <message>
      <source>Row {row}: {name}, {value}. With $p̂$ = {chance}, it costs {cost}.</source>
      <translation>第 {row} 行：{name}，{value}。$p̂$ = {chance}，代价是 {cost}。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>数据行</translation>
    </message>
    <message>
      <source>Rows here under {name}: {rows}. Each pushes with about {value}.</source>
      <translation>{name}下，这里有 {rows} 行，每行的推力约为 {value}。</translation>
    </message>
    <message>
      <source>Rows of the ringed disc</source>
      <translation>所圈圆点的行</translation>
    </message>
    <message>
      <source>Rows of {outcome}</source>
      <translation>{outcome} 的行</translation>
    </message>
    <message>
      <source>Rows off the scale</source>
      <translation>超出刻度的行</translation>
    </message>
    <message>
      <source>Rows on curves</source>
      <translation>曲线上的各行</translation>
    </message>
    <message>
      <source>Rows on the cost curves</source>
      <translation>代价曲线上的数据行</translation>
    </message>
    <message>
      <source>Rows predicted {low} to {high}</source>
      <translation>预测为 {low} 至 {high} 的行</translation>
    </message>
    <message>
      <source>Rows skipped for want of a label or a prediction: {rows} (line {lines}).</source>
      <translation>因缺少标签或预测，跳过了 {rows} 行（行号：{lines}）。</translation>
    </message>
    <message>
      <source>Rows skipped for want of a value: {rows}.</source>
      <translation>因缺少数值而跳过的行数：{rows}。</translation>
    </message>
    <message>
      <source>Rows typed by hand</source>
      <translation>手动输入的数据行</translation>
    </message>
    <message>
      <source>Rows where two models differ</source>
      <translation>两个模型有差别的行</translation>
    </message>
    <message>
      <source>Rule it out</source>
      <translation>排除它</translation>
    </message>
    <message>
      <source>Ruled Out, Yet It Happens</source>
      <translation>排除了，却发生了</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run or pause gradient descent</source>
      <translation>运行或暂停梯度下降</translation>
    </message>
    <message>
      <source>Run or pause the learning</source>
      <translation>运行或暂停学习</translation>
    </message>
    <message>
      <source>S-curve</source>
      <translation>S 形曲线</translation>
    </message>
    <message>
      <source>SVG and PDF stay sharp at any size</source>
      <translation>SVG 和 PDF 放到多大都清晰</translation>
    </message>
    <message>
      <source>Sample mean</source>
      <translation>样本均值</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save As</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save Losses</source>
      <translation>保存损失</translation>
    </message>
    <message>
      <source>Save Losses…</source>
      <translation>保存损失…</translation>
    </message>
    <message>
      <source>Save each row's loss as a table</source>
      <translation>把每行的损失保存为表格</translation>
    </message>
    <message>
      <source>Save the lesson, or else the scene</source>
      <translation>保存课程；没有课程时保存场景</translation>
    </message>
    <message>
      <source>Save under another name</source>
      <translation>用另一个名称保存</translation>
    </message>
    <message>
      <source>Saved {file}</source>
      <translation>已保存 {file}</translation>
    </message>
    <message>
      <source>Saved {file}, with the steps as written. Update Step keeps the scene on show.</source>
      <translation>已保存 {file}，各步骤保持原样。要保留当前场景，请用“更新步骤”。</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>已保存 {name}。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>数值类型</translation>
    </message>
    <message>
      <source>Score a CSV, JSON Lines, xlsx or Parquet file. You can also drop or paste one.</source>
      <translation>为 CSV、JSON Lines、xlsx 或 Parquet 文件评分。也可以拖入或粘贴。</translation>
    </message>
    <message>
      <source>Score a second model's file on the same rows</source>
      <translation>在同样的行上为第二个模型的文件评分</translation>
    </message>
    <message>
      <source>Score rows copied from a spreadsheet</source>
      <translation>给从电子表格复制来的数据评分</translation>
    </message>
    <message>
      <source>Scroll the Notes Down</source>
      <translation>向下滚动备注</translation>
    </message>
    <message>
      <source>Scroll the Notes Up</source>
      <translation>向上滚动备注</translation>
    </message>
    <message>
      <source>Scroll the list of rows, or the text</source>
      <translation>滚动行列表或文本</translation>
    </message>
    <message>
      <source>Second Forecaster</source>
      <translation>第二位预报员</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Set the temperature to 1.</source>
      <translation>请把温度设为 1。</translation>
    </message>
    <message>
      <source>Set to 0 in the Assumed Bag</source>
      <translation>在假设袋子中设为 0</translation>
    </message>
    <message>
      <source>Set to 0 in the True Bag</source>
      <translation>在真实袋子中设为 0</translation>
    </message>
    <message>
      <source>Set up a scene, then add it as the first step.</source>
      <translation>先设置好场景，再把它添加为第一个步骤。</translation>
    </message>
    <message>
      <source>Several at once</source>
      <translation>一次问多枚</translation>
    </message>
    <message>
      <source>Several coins at once</source>
      <translation>一次问多枚硬币</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Shifts the S-curve sideways.</source>
      <translation>左右平移 S 形曲线。</translation>
    </message>
    <message>
      <source>Show and hide the parts of the figure</source>
      <translation>显示或隐藏图中的各个部分</translation>
    </message>
    <message>
      <source>Show every slider on this slide, or only those of the step</source>
      <translation>在这张幻灯片上显示全部滑块，或只显示这一步的滑块</translation>
    </message>
    <message>
      <source>Show or hide this</source>
      <translation>显示或隐藏此项</translation>
    </message>
    <message>
      <source>Show the chain from logits to gradient</source>
      <translation>显示从 logit 到梯度的计算链</translation>
    </message>
    <message>
      <source>Show the figure full screen</source>
      <translation>全屏显示这幅图</translation>
    </message>
    <message>
      <source>Show the steps and their captions</source>
      <translation>显示各个步骤及其说明文字</translation>
    </message>
    <message>
      <source>Show this example</source>
      <translation>显示这个示例</translation>
    </message>
    <message>
      <source>Show this slider while presenting this step</source>
      <translation>演示这一步时显示这个滑块</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>Sliders</source>
      <translation>滑块</translation>
    </message>
    <message>
      <source>Sliders on the slide</source>
      <translation>幻灯片上的滑块</translation>
    </message>
    <message>
      <source>So many rows are compared at temperature 1 only.</source>
      <translation>行数这么多时，只在温度为 1 时比较。</translation>
    </message>
    <message>
      <source>Source of the rows</source>
      <translation>数据来源</translation>
    </message>
    <message>
      <source>Start Over</source>
      <translation>重来</translation>
    </message>
    <message>
      <source>Start a lesson of your own</source>
      <translation>开始编写你自己的课程</translation>
    </message>
    <message>
      <source>Start this built-in lesson</source>
      <translation>开始这节内置课程</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Step a slider</source>
      <translation>调节滑块</translation>
    </message>
    <message>
      <source>Step it by a millionth</source>
      <translation>以百万分之一为步长</translation>
    </message>
    <message>
      <source>Step it finely</source>
      <translation>微调滑块</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
      <source>Step {number}, from line {line}: {cause}</source>
      <translation>第 {number} 步（从第 {line} 行起）：{cause}</translation>
    </message>
    <message>
      <source>Step {number}, line {line}, {cause}</source>
      <translation>第 {number} 步，第 {line} 行，{cause}</translation>
    </message>
    <message>
      <source>Step {number}: {cause}</source>
      <translation>第 {number} 步：{cause}</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Steps that would give an answer away are left out.</source>
      <translation>会泄露答案的步骤已略去。</translation>
    </message>
    <message>
      <source>Stop Comparing</source>
      <translation>停止比较</translation>
    </message>
    <message>
      <source>Stop Presenting</source>
      <translation>结束演示</translation>
    </message>
    <message>
      <source>Sure and Wrong</source>
      <translation>自信却错误</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>交换</translation>
    </message>
    <message>
      <source>Swap Screens</source>
      <translation>交换屏幕</translation>
    </message>
    <message>
      <source>Switch Unit</source>
      <translation>切换单位</translation>
    </message>
    <message>
      <source>Switch between bits and nats</source>
      <translation>在比特和奈特之间切换</translation>
    </message>
    <message>
      <source>Table {number}: {cause}</source>
      <translation>第 {number} 个表：{cause}</translation>
    </message>
    <message>
      <source>Take back every change to the rows</source>
      <translation>撤回对数据行的所有改动</translation>
    </message>
    <message>
      <source>Take back one step</source>
      <translation>撤回一步</translation>
    </message>
    <message>
      <source>Take back the last change</source>
      <translation>撤销上一次更改</translation>
    </message>
    <message>
      <source>Take every coin of this colour out of that bag</source>
      <translation>从该袋子中取走这种颜色的全部硬币</translation>
    </message>
    <message>
      <source>Take it to 0 or 1</source>
      <translation>调到 0 或 1</translation>
    </message>
    <message>
      <source>Take one step of gradient descent</source>
      <translation>执行一步梯度下降</translation>
    </message>
    <message>
      <source>Take the labels from a second file, by a shared id</source>
      <translation>按共同的编号，从另一个文件读取标签</translation>
    </message>
    <message>
      <source>Take this step out of the lesson</source>
      <translation>从课程中删除这个步骤</translation>
    </message>
    <message>
      <source>Telling cases to start from</source>
      <translation>从典型的例子入手</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>The JSON holds columns, not rows. In pandas, save with orient='records'.</source>
      <translation>这个 JSON 是按列而不是按行保存的。在 pandas 中请用 orient='records' 保存。</translation>
    </message>
    <message>
      <source>The answer “{answer}” leaves {colours}. Its true chance is {chance}.</source>
      <translation>回答“{answer}”后剩下{colours}。它的真实概率是 {chance}。</translation>
    </message>
    <message>
      <source>The assumed bag</source>
      <translation>假设的袋子</translation>
    </message>
    <message>
      <source>The assumed probability as a logit: 0 is fifty-fifty, and −3.89 is 0.02.</source>
      <translation>用 logit 表示的假设概率：0 是各占一半，−3.89 是 0.02。</translation>
    </message>
    <message>
      <source>The average {loss} at $p̂$ = {assumed} is {value}</source>
      <translation>$p̂$ = {assumed} 时的平均{loss}为 {value}</translation>
    </message>
    <message>
      <source>The average {loss} is lowest at $p̂$ = {best}. The truth is {truth}.</source>
      <translation>平均{loss}在 $p̂$ = {best} 时最低。真实概率为 {truth}。</translation>
    </message>
    <message>
      <source>The average, as area</source>
      <translation>用面积表示平均值</translation>
    </message>
    <message>
      <source>The bag has no colour number {number}; they count from 0.</source>
      <translation>袋中没有编号为 {number} 的颜色；编号从 0 开始。</translation>
    </message>
    <message>
      <source>The bag has {count} colours, but “{key}” lists {given}.</source>
      <translation>袋中有 {count} 种颜色，但“{key}”列出了 {given} 项。</translation>
    </message>
    <message>
      <source>The best place: {value}</source>
      <translation>最优位置：{value}</translation>
    </message>
    <message>
      <source>The best tree's mean number of questions: {value}</source>
      <translation>最佳问题树的平均问题数：{value}</translation>
    </message>
    <message>
      <source>The chance given to label 1. Type it, or step it with the arrow keys.</source>
      <translation>标签为 1 的预测概率。可直接输入，也可用方向键调节。</translation>
    </message>
    <message>
      <source>The chance of a guess, or of what happened, is one number a row.</source>
      <translation>猜测的概率或实际结果的概率，每行只能有一个数。</translation>
    </message>
    <message>
      <source>The chance that you give to {outcome}. Hold Shift for finer steps.</source>
      <translation>你给“{outcome}”的概率。按住 Shift 可微调。</translation>
    </message>
    <message>
      <source>The chosen row</source>
      <translation>所选的行</translation>
    </message>
    <message>
      <source>The classes meet at just one value, so there is no best slope: steeper is always better.</source>
      <translation>两类只在一个值上相遇，所以没有最优斜率：总是越陡越好。</translation>
    </message>
    <message>
      <source>The clip is {clip}, but must lie between 0 and 0.5, such as 1e-15.</source>
      <translation>截断值为 {clip}，但必须在 0 到 0.5 之间，如 1e-15。</translation>
    </message>
    <message>
      <source>The coin to find</source>
      <translation>要猜的硬币</translation>
    </message>
    <message>
      <source>The colours of the exported figure</source>
      <translation>导出图的配色</translation>
    </message>
    <message>
      <source>The column looks like logits, or like logarithms.</source>
      <translation>这一列像是 logit 或对数。</translation>
    </message>
    <message>
      <source>The column that joins the two files</source>
      <translation>用来连接两个文件的列</translation>
    </message>
    <message>
      <source>The column that says what happened</source>
      <translation>记录实际结果的列</translation>
    </message>
    <message>
      <source>The columns may be misread: the predictions are far worse than the base rate.</source>
      <translation>各列可能被误读：这些预测远不如基准率。</translation>
    </message>
    <message>
      <source>The columns may be misread: the predictions would be far better as those of the other label.</source>
      <translation>各列可能被误读：若当作另一个标签的概率，这些预测会好得多。</translation>
    </message>
    <message>
      <source>The costliest rows</source>
      <translation>损失最大的几行</translation>
    </message>
    <message>
      <source>The costliest tokens</source>
      <translation>代价最高的词元</translation>
    </message>
    <message>
      <source>The cross entropy at step {step}: {value}</source>
      <translation>第 {step} 步的交叉熵：{value}</translation>
    </message>
    <message>
      <source>The curve that {name} trains: $w$ = {slope}, $b$ = {intercept}. It is {accuracy} right, with a mean log loss of {loss}.</source>
      <translation>用{name}训练的曲线：$w$ = {slope}，$b$ = {intercept}。它答对 {accuracy}，平均对数损失是 {loss}。</translation>
    </message>
    <message>
      <source>The decision tree</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>The distance from the prediction to the label</source>
      <translation>预测与标签之间的距离</translation>
    </message>
    <message>
      <source>The entropy at $p$ = {truth} is {value}</source>
      <translation>$p$ = {truth} 时的熵为 {value}</translation>
    </message>
    <message>
      <source>The entropy, and its tangent</source>
      <translation>熵及其切线</translation>
    </message>
    <message>
      <source>The feature is {value} in every row, so it cannot tell the classes apart.</source>
      <translation>每一行的特征都是 {value}，无法区分两类。</translation>
    </message>
    <message>
      <source>The figure is on the clipboard.</source>
      <translation>图已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The figure, one panel, a film or the lesson</source>
      <translation>整幅图、单个面板、动画或课程</translation>
    </message>
    <message>
      <source>The file cannot be read as {encoding}.</source>
      <translation>无法按 {encoding} 编码读取文件。</translation>
    </message>
    <message>
      <source>The file has more than the limit of {most} predictions.</source>
      <translation>文件中的预测超过了 {most} 个的上限。</translation>
    </message>
    <message>
      <source>The file has no [[table]] number {number}.</source>
      <translation>文件中没有编号为 {number} 的 [[table]]。</translation>
    </message>
    <message>
      <source>The file has {columns} columns, but the limit is {most}.</source>
      <translation>文件有 {columns} 列，但上限是 {most} 列。</translation>
    </message>
    <message>
      <source>The file has {rows} rows, but the limit is {most}.</source>
      <translation>文件有 {rows} 行，但上限是 {most} 行。</translation>
    </message>
    <message>
      <source>The file holds null bytes, as UTF-16 with no byte-order mark does.</source>
      <translation>此文件含有空字节，可能是不带字节顺序标记的 UTF-16。</translation>
    </message>
    <message>
      <source>The file is a zip archive, not a table. If it holds one, unpack it and open that.</source>
      <translation>这个文件是 zip 压缩包，不是表格。如果里面有表格，请先解压，再打开它。</translation>
    </message>
    <message>
      <source>The file is damaged or cut short, or is no table.</source>
      <translation>文件已损坏、不完整，或者不是表格。</translation>
    </message>
    <message>
      <source>The file is larger than the limit of {most} MB.</source>
      <translation>文件超过了 {most} MB 的上限。</translation>
    </message>
    <message>
      <source>The file is no table. Save it as CSV, JSON Lines, xlsx or Parquet.</source>
      <translation>文件不是表格。请保存为 CSV、JSON Lines、xlsx 或 Parquet。</translation>
    </message>
    <message>
      <source>The file is not text in a known encoding.</source>
      <translation>此文件不是已知编码的文本。</translation>
    </message>
    <message>
      <source>The file shows the {found} view, not {view}.</source>
      <translation>文件中是 {found} 视图，不是 {view}。</translation>
    </message>
    <message>
      <source>The first rows of the file</source>
      <translation>文件的前几行</translation>
    </message>
    <message>
      <source>The gain, what the questions save on asking nothing: {gain}</source>
      <translation>增益，即这些问题比什么都不问省下的代价：{gain}</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>The guesses in “{guess}” are not written as the labels are.</source>
      <translation>“{guess}”中猜测的写法与标签不同。</translation>
    </message>
    <message>
      <source>The key “{key}” is given twice.</source>
      <translation>键“{key}”出现了两次。</translation>
    </message>
    <message>
      <source>The key “{key}” is missing.</source>
      <translation>缺少键“{key}”。</translation>
    </message>
    <message>
      <source>The label of each prediction, in order, with commas</source>
      <translation>按顺序写出每个预测对应的标签，用逗号分隔</translation>
    </message>
    <message>
      <source>The label that a single column is the probability of</source>
      <translation>只选一列时，这一列是哪个标签的概率</translation>
    </message>
    <message>
      <source>The label “{label}” names no class. Give classes = [...] in the order of the predictions' columns; beside a lone chance, the class that it is for comes last.</source>
      <translation>标签“{label}”不对应任何类别。请按预测各列的顺序给出 classes = [...]；只有一个概率时，它所指的类别放在最后。</translation>
    </message>
    <message>
      <source>The labels may be spread over {columns}. If so, write them in one column.</source>
      <translation>标签可能分散在{columns}中。如果是，请把它们写在一列里。</translation>
    </message>
    <message>
      <source>The labels may be the model's own guesses: it is right in every row.</source>
      <translation>这些标签可能是模型自己的猜测：它每一行都猜对了。</translation>
    </message>
    <message>
      <source>The lesson has changes that are not saved. Save them?</source>
      <translation>课程有尚未保存的更改。要保存吗？</translation>
    </message>
    <message>
      <source>The line beneath is for B.</source>
      <translation>下划线表示 B。</translation>
    </message>
    <message>
      <source>The lists in {columns} are sorted by size, so their places stand for no class. Save the probabilities in the order of the classes.</source>
      <translation>{columns}中的列表按大小排序，位置不代表类别。请按类别的顺序保存概率。</translation>
    </message>
    <message>
      <source>The locked colours leave only {room}.</source>
      <translation>除去锁定的颜色，只剩下 {room}。</translation>
    </message>
    <message>
      <source>The log loss, and a rival</source>
      <translation>对数损失与对照损失</translation>
    </message>
    <message>
      <source>The log loss, turned down where the prediction is good already</source>
      <translation>在预测已经较好之处调低的对数损失</translation>
    </message>
    <message>
      <source>The logit of {outcome}, the raw score behind $p̂$: {value}</source>
      <translation>{outcome} 的 logit，即 $p̂$ 背后的原始得分：{value}</translation>
    </message>
    <message>
      <source>The loss of always predicting how often each class happens: {value}</source>
      <translation>总是按各类别的出现频率来预测时的损失：{value}</translation>
    </message>
    <message>
      <source>The loss's slope along the logit of {outcome}: {value}</source>
      <translation>损失沿 {outcome} 的 logit 的斜率：{value}</translation>
    </message>
    <message>
      <source>The lowest point: $w$ = {slope}, $b$ = {intercept}</source>
      <translation>最低点：$w$ = {slope}，$b$ = {intercept}</translation>
    </message>
    <message>
      <source>The mean number of questions after coin {count}: {value}</source>
      <translation>抽完第 {count} 枚硬币后的平均问题数：{value}</translation>
    </message>
    <message>
      <source>The middle, where p̂ = 0.5. Drag it sideways.</source>
      <translation>中点，这里 p̂ = 0.5。可以左右拖动。</translation>
    </message>
    <message>
      <source>The model's guess, if the prediction is how sure it was</source>
      <translation>模型的猜测；此时预测表示它有多确定</translation>
    </message>
    <message>
      <source>The name of the lesson</source>
      <translation>课程的名称</translation>
    </message>
    <message>
      <source>The number of the chosen row</source>
      <translation>所选行的行号</translation>
    </message>
    <message>
      <source>The numeric column to learn from</source>
      <translation>用来学习的数值列</translation>
    </message>
    <message>
      <source>The panel “{panel}” has nothing to show here.</source>
      <translation>面板“{panel}”在这里没有可显示的内容。</translation>
    </message>
    <message>
      <source>The race</source>
      <translation>赛跑</translation>
    </message>
    <message>
      <source>The rival: {cause}</source>
      <translation>对照模型：{cause}</translation>
    </message>
    <message>
      <source>The rows and the model</source>
      <translation>数据与模型</translation>
    </message>
    <message>
      <source>The rows are numbered from 1 to {count}.</source>
      <translation>行号是从 1 到 {count}。</translation>
    </message>
    <message>
      <source>The rows differ, first at row {row}: line {line} has {what} “{one}”, but the rival's line {rival_line} has “{other}”.</source>
      <translation>两边的行不一致，首先是第 {row} 条：第 {line} 行的{what}是“{one}”，而对比模型的第 {rival_line} 行是“{other}”。</translation>
    </message>
    <message>
      <source>The rows differ, first at row {row}: one model has {rows} rows, the rival {other}.</source>
      <translation>两边的行不一致，首先是第 {row} 条：一个模型有 {rows} 行，对比模型有 {other} 行。</translation>
    </message>
    <message>
      <source>The rows of y differ in length.</source>
      <translation>y 的各行长度不一。</translation>
    </message>
    <message>
      <source>The same seed always draws the same coins.</source>
      <translation>种子相同，抽出的硬币就相同。</translation>
    </message>
    <message>
      <source>The sample's mean so far</source>
      <translation>目前的样本均值</translation>
    </message>
    <message>
      <source>The scene has changed. Keep it with Update Step or Add Step.</source>
      <translation>场景已改变。可用“更新步骤”或“添加步骤”保留。</translation>
    </message>
    <message>
      <source>The sheet of the workbook</source>
      <translation>工作簿中要用的工作表</translation>
    </message>
    <message>
      <source>The size is {size}, but each side must lie between {least} and {most} {unit}.</source>
      <translation>尺寸为 {size}，但每条边必须在 {least} 到 {most} {unit} 之间。</translation>
    </message>
    <message>
      <source>The size of the worksheet's pages</source>
      <translation>练习卷的纸张大小</translation>
    </message>
    <message>
      <source>The slide is black. B brings it back.</source>
      <translation>幻灯片已黑屏。按 B 恢复。</translation>
    </message>
    <message>
      <source>The slide's screen is gone. {key} presents from this step.</source>
      <translation>幻灯片所在的屏幕已断开。按 {key} 从这一步继续演示。</translation>
    </message>
    <message>
      <source>The smallest text is {size} high.</source>
      <translation>最小的文字高 {size}。</translation>
    </message>
    <message>
      <source>The square of the distance from the prediction to the label</source>
      <translation>预测与标签之间距离的平方</translation>
    </message>
    <message>
      <source>The step's heading, question and caption</source>
      <translation>这一步的标题、问题和说明</translation>
    </message>
    <message>
      <source>The step's sliders and panel titles</source>
      <translation>这一步的滑块和面板标题</translation>
    </message>
    <message>
      <source>The strategy is no tree: every yes and every no must lead to one colour or to one further question.</source>
      <translation>这个策略不是一棵树：每个“是”和“否”都必须通向一种颜色或下一个问题。</translation>
    </message>
    <message>
      <source>The stronger the shade, the more a token cost. An outline is off the scale.</source>
      <translation>底色越浓，词元的代价越高。带边框的超出了刻度。</translation>
    </message>
    <message>
      <source>The table has no rows below its header.</source>
      <translation>表头下面没有数据行。</translation>
    </message>
    <message>
      <source>The table is empty.</source>
      <translation>表格是空的。</translation>
    </message>
    <message>
      <source>The table needs a column of labels and a column of predictions.</source>
      <translation>表格需要一列标签和一列预测。</translation>
    </message>
    <message>
      <source>The table needs a column of numbers and a column of labels.</source>
      <translation>表格需要一列数值和一列标签。</translation>
    </message>
    <message>
      <source>The table needs a label and a whole prediction in every row.</source>
      <translation>表格的每一行都要有标签和完整的预测。</translation>
    </message>
    <message>
      <source>The table needs a name for every row, or for none.</source>
      <translation>表格要么每行都有名称，要么都没有。</translation>
    </message>
    <message>
      <source>The table starts with 0, 1. If that is the header, give the columns names.</source>
      <translation>表格以 0, 1 开头。如果这是表头，请给各列起名。</translation>
    </message>
    <message>
      <source>The table's labels must count its classes from 0.</source>
      <translation>表格的标签必须是从 0 开始的类别编号。</translation>
    </message>
    <message>
      <source>The table's logits must be finite numbers.</source>
      <translation>表格中的 logit 必须是有限数。</translation>
    </message>
    <message>
      <source>The tree gets {accuracy} of {rows} rows right, and saves {gain} {unit} a row on asking nothing.</source>
      <translation>这棵树在 {rows} 行中答对 {accuracy}，比什么都不问每行省下 {gain} {unit}。</translation>
    </message>
    <message>
      <source>The tree that you built</source>
      <translation>你搭建的问题树</translation>
    </message>
    <message>
      <source>The true bag</source>
      <translation>真实的袋子</translation>
    </message>
    <message>
      <source>The truth and the assumption need different symbols.</source>
      <translation>真实概率和假设概率要用不同的符号。</translation>
    </message>
    <message>
      <source>The truth has {truth} outcomes, but the assumption has {assumed}.</source>
      <translation>真实概率有 {truth} 种结果，假设概率却有 {assumed} 种。</translation>
    </message>
    <message>
      <source>The two outcomes need different names.</source>
      <translation>两种结果的名字不能相同。</translation>
    </message>
    <message>
      <source>The version and the licences</source>
      <translation>版本与许可证</translation>
    </message>
    <message>
      <source>The way down</source>
      <translation>下山的路</translation>
    </message>
    <message>
      <source>The way down, from the side</source>
      <translation>下山的路：侧面看</translation>
    </message>
    <message>
      <source>The ways in which the file can be read</source>
      <translation>这个文件的各种读法</translation>
    </message>
    <message>
      <source>The whole figure</source>
      <translation>整幅图</translation>
    </message>
    <message>
      <source>The whole lesson</source>
      <translation>整份课程</translation>
    </message>
    <message>
      <source>The words beneath the figure. $…$ is a formula.</source>
      <translation>图下方的文字。$…$ 是公式。</translation>
    </message>
    <message>
      <source>The {view} view cannot film “{motion}”. Choose from: {motions}.</source>
      <translation>{view} 视图无法生成“{motion}”动画。可选：{motions}。</translation>
    </message>
    <message>
      <source>The {view} view has no panel “{panel}”. Its panels are: {panels}.</source>
      <translation>{view} 视图没有面板“{panel}”。它的面板有：{panels}。</translation>
    </message>
    <message>
      <source>The {view} view takes no --{flag}.</source>
      <translation>{view} 视图不接受 --{flag}。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>There are too few rows for an interval.</source>
      <translation>行数太少，无法给出区间。</translation>
    </message>
    <message>
      <source>There are {rows} labels, but a scene holds 1 to {most}.</source>
      <translation>共有 {rows} 个标签，但一个场景只能有 1 到 {most} 个。</translation>
    </message>
    <message>
      <source>There are {rows} rows, but {count} weights.</source>
      <translation>数据有 {rows} 行，权重却有 {count} 个。</translation>
    </message>
    <message>
      <source>There is no column “{name}”. The columns are {columns}.</source>
      <translation>没有“{name}”列。现有的列是 {columns}。</translation>
    </message>
    <message>
      <source>There is no command {command}.</source>
      <translation>没有 {command} 这个命令。</translation>
    </message>
    <message>
      <source>There is no file {path}. See coinbag --help.</source>
      <translation>找不到文件 {path}。参见 coinbag --help。</translation>
    </message>
    <message>
      <source>There is no key “{key}”.</source>
      <translation>没有“{key}”这个键。</translation>
    </message>
    <message>
      <source>There is no layer “{layer}”. Choose from: {layers}.</source>
      <translation>没有图层“{layer}”。可选：{layers}。</translation>
    </message>
    <message>
      <source>There is no lowest point: a steeper curve is always better.</source>
      <translation>没有最低点：曲线总是越陡越好。</translation>
    </message>
    <message>
      <source>There is no row {row}. A new row has the number {next}, an x and a y.</source>
      <translation>没有第 {row} 行。新行的行号是 {next}，并且要有 x 和 y。</translation>
    </message>
    <message>
      <source>There is no sheet “{name}”. The sheets are {sheets}.</source>
      <translation>没有工作表“{name}”。现有的工作表是 {sheets}。</translation>
    </message>
    <message>
      <source>There is no slider “{slider}”. This view has: {sliders}.</source>
      <translation>没有滑块“{slider}”。此视图有：{sliders}。</translation>
    </message>
    <message>
      <source>There is no step {number}.</source>
      <translation>没有第 {number} 步。</translation>
    </message>
    <message>
      <source>There is no step {step}: the last is {last}.</source>
      <translation>没有第 {step} 步：最后一步是第 {last} 步。</translation>
    </message>
    <message>
      <source>There is no table or file to paste.</source>
      <translation>没有可粘贴的表格或文件。</translation>
    </message>
    <message>
      <source>There is no view “{view}”. Choose from: {views}.</source>
      <translation>没有视图“{view}”。可选：{views}。</translation>
    </message>
    <message>
      <source>There is not enough memory for a picture of this size.</source>
      <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
      <source>There is not enough memory for this table.</source>
      <translation>内存不足，无法处理这张表格。</translation>
    </message>
    <message>
      <source>These are keys of their own: rival = "squared", axis = "logit"</source>
      <translation>它们是独立的键：rival = "squared", axis = "logit"</translation>
    </message>
    <message>
      <source>These may be odds, or logits that are all above 0.</source>
      <translation>这些可能是几率，或是全都大于 0 的 logit。</translation>
    </message>
    <message>
      <source>These predictions typically gave {typical} to what happened, and cost {loss} {unit} a row.</source>
      <translation>这些预测给实际结果的典型概率为 {typical}，平均每行损失 {loss} {unit}。</translation>
    </message>
    <message>
      <source>These rows can't tell {first} and {rival} apart.</source>
      <translation>凭这些行分不出 {first} 和 {rival} 的高下。</translation>
    </message>
    <message>
      <source>These rows can't tell.</source>
      <translation>凭这些行分不出高下。</translation>
    </message>
    <message>
      <source>These rows have the same labels as {name}.</source>
      <translation>这些行的标签与 {name} 相同。</translation>
    </message>
    <message>
      <source>They cost the same.</source>
      <translation>两者代价相同。</translation>
    </message>
    <message>
      <source>This colour is locked. Unlock it first.</source>
      <translation>这种颜色已锁定。请先解锁。</translation>
    </message>
    <message>
      <source>This curve gets {accuracy} of {rows} rows right.</source>
      <translation>这条曲线在 {rows} 行中答对 {accuracy}。</translation>
    </message>
    <message>
      <source>This formula is incomplete, or its parts are out of order.</source>
      <translation>这个公式不完整，或各部分的顺序不对。</translation>
    </message>
    <message>
      <source>This formula is nested too deeply.</source>
      <translation>这个公式嵌套得太深。</translation>
    </message>
    <message>
      <source>This formula is too tall for a slide.</source>
      <translation>这个公式太高，幻灯片放不下。</translation>
    </message>
    <message>
      <source>This holds up to {most} characters.</source>
      <translation>这里最多容纳 {most} 个字符。</translation>
    </message>
    <message>
      <source>This is format {version}, from a newer coinbag. Upgrade coinbag to open it.</source>
      <translation>此文件的格式版本为 {version}，来自更新的 coinbag。请升级 coinbag 后再打开。</translation>
    </message>
    <message>
      <source>This is no PNG picture, or a damaged one.</source>
      <translation>这不是 PNG 图片，或者图片已损坏。</translation>
    </message>
    <message>
      <source>This is not valid TOML: {cause}.</source>
      <translation>这不是有效的 TOML：{cause}。</translation>
    </message>
    <message>
      <source>This is the last step.</source>
      <translation>这是最后一步。</translation>
    </message>
    <message>
      <source>This picture carries no scene. Open the file as coinbag exported it: other programs often drop the scene when they save a copy.</source>
      <translation>这张图片不含场景。请打开 coinbag 导出的原文件：其他程序另存时常会丢掉场景。</translation>
    </message>
    <message>
      <source>This picture was exported without its rows. Open their table to see them.</source>
      <translation>这张图片导出时未附带数据行。请打开原表格查看。</translation>
    </message>
    <message>
      <source>This table has no “{name}”.</source>
      <translation>这个表格没有“{name}”。</translation>
    </message>
    <message>
      <source>This view</source>
      <translation>当前视图</translation>
    </message>
    <message>
      <source>Three Coins</source>
      <translation>三枚硬币</translation>
    </message>
    <message>
      <source>Tick one column, or one for each class</source>
      <translation>勾选一列，或每个类别各一列</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To weigh the rows by “{column}”, choose it under Columns.</source>
      <translation>要按“{column}”给各行加权，请在“选择列”中选中它。</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Tokens as running text</source>
      <translation>连成文本的词元</translation>
    </message>
    <message>
      <source>Too few rows to tell.</source>
      <translation>行数太少，无法判断。</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Train a second curve on squared error, from the same start</source>
      <translation>从同一起点，用平方误差训练第二条曲线</translation>
    </message>
    <message>
      <source>Training needs rows of both classes, but these have only one.</source>
      <translation>训练需要两类的行，但这些行只有一类。</translation>
    </message>
    <message>
      <source>Transparent ground</source>
      <translation>透明背景</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>Tree for the assumed bag</source>
      <translation>假设袋子的问题树</translation>
    </message>
    <message>
      <source>True bag</source>
      <translation>真实袋子</translation>
    </message>
    <message>
      <source>True probability $p$ of {outcome}: {value}</source>
      <translation>{outcome} 的真实概率 $p$：{value}</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>真实</translation>
    </message>
    <message>
      <source>Try another if the columns look wrong</source>
      <translation>如果分列不对，请换一个试试</translation>
    </message>
    <message>
      <source>Try another if the letters look wrong</source>
      <translation>如果出现乱码，请换一种试试</translation>
    </message>
    <message>
      <source>Turn the slide black, or bring it back</source>
      <translation>让幻灯片黑屏，或恢复显示</translation>
    </message>
    <message>
      <source>Two Forecasters</source>
      <translation>两位预报员</translation>
    </message>
    <message>
      <source>Two Models (Synthetic)</source>
      <translation>两个模型（合成数据）</translation>
    </message>
    <message>
      <source>Two colours cannot both be called “{name}”.</source>
      <translation>两种颜色不能都叫“{name}”。</translation>
    </message>
    <message>
      <source>Two equal colours</source>
      <translation>两种颜色等概率</translation>
    </message>
    <message>
      <source>Type a logit between −{most} and {most}, or inf for certainty.</source>
      <translation>请输入 −{most} 到 {most} 之间的 logit，或用 inf 表示必然。</translation>
    </message>
    <message>
      <source>Type a number of coins.</source>
      <translation>输入硬币枚数。</translation>
    </message>
    <message>
      <source>Type a number, or step it with the arrow keys.</source>
      <translation>输入一个数，或用方向键调整。</translation>
    </message>
    <message>
      <source>Type another name for this colour</source>
      <translation>给这种颜色另起一个名字</translation>
    </message>
    <message>
      <source>Type it as 0.25, 1/4 or 25%, or step it with the arrow keys.</source>
      <translation>可输入 0.25、1/4 或 25%，也可用方向键调节。</translation>
    </message>
    <message>
      <source>Type numbers of coins in place of probabilities</source>
      <translation>输入硬币枚数，而不是概率</translation>
    </message>
    <message>
      <source>Type the Assumed Probability</source>
      <translation>输入假设概率</translation>
    </message>
    <message>
      <source>Type the Intercept</source>
      <translation>输入截距</translation>
    </message>
    <message>
      <source>Type the Lowest Chance</source>
      <translation>输入最低概率</translation>
    </message>
    <message>
      <source>Type the Predictions</source>
      <translation>输入预测</translation>
    </message>
    <message>
      <source>Type the Seed</source>
      <translation>输入种子</translation>
    </message>
    <message>
      <source>Type the Slope</source>
      <translation>输入斜率</translation>
    </message>
    <message>
      <source>Type the Temperature</source>
      <translation>输入温度</translation>
    </message>
    <message>
      <source>Type the Threshold</source>
      <translation>输入阈值</translation>
    </message>
    <message>
      <source>Type the True Probability</source>
      <translation>输入真实概率</translation>
    </message>
    <message>
      <source>Under {name} a row pushes with {formula}: here, {value}.</source>
      <translation>{name}下，一行的推力是 {formula}：这里是 {value}。</translation>
    </message>
    <message>
      <source>Under-confidence is {saving} of the loss: temperature {best} gives {loss}.</source>
      <translation>损失中有 {saving} 来自信心不足：温度取 {best} 可降至 {loss}。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo {step}</source>
      <translation>撤销 {step}</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Up to {most} rows can be changed by hand.</source>
      <translation>最多可以手动改动 {most} 行。</translation>
    </message>
    <message>
      <source>Update Step</source>
      <translation>更新步骤</translation>
    </message>
    <message>
      <source>Use letters of your own</source>
      <translation>使用自己的字母</translation>
    </message>
    <message>
      <source>Vertical range</source>
      <translation>纵轴范围</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>What Cross Entropy Is</source>
      <translation>什么是交叉熵</translation>
    </message>
    <message>
      <source>What assuming {assumed} costs, for every truth. It touches where $p = p̂$.</source>
      <translation>在各种真实概率下，假设为 {assumed} 的代价。切点在 $p = p̂$ 处。</translation>
    </message>
    <message>
      <source>What does it cost to assume p̂ when the truth is p?</source>
      <translation>真实概率是 p，却假设为 p̂，代价是多少？</translation>
    </message>
    <message>
      <source>What each outcome costs</source>
      <translation>每种结果的代价</translation>
    </message>
    <message>
      <source>What each row costs</source>
      <translation>每一行的代价</translation>
    </message>
    <message>
      <source>What happened was typically given {typical}.</source>
      <translation>给实际结果的典型概率为 {typical}。</translation>
    </message>
    <message>
      <source>What happened: 1, 0, or 0.5 for a tie. The arrow keys switch it.</source>
      <translation>实际结果：1 或 0，平局填 0.5。可用方向键切换。</translation>
    </message>
    <message>
      <source>What kind of number a prediction is</source>
      <translation>预测是哪一种数</translation>
    </message>
    <message>
      <source>What surprised the model</source>
      <translation>什么让模型感到意外</translation>
    </message>
    <message>
      <source>Where the chosen question parts the rows.</source>
      <translation>所选的问题在哪里把各行分开。</translation>
    </message>
    <message>
      <source>Where the rows lie</source>
      <translation>数据行的分布</translation>
    </message>
    <message>
      <source>Where they differ most</source>
      <translation>差别最大的行</translation>
    </message>
    <message>
      <source>Where to ask</source>
      <translation>在哪里提问</translation>
    </message>
    <message>
      <source>Where training starts: $w$ = {slope}, $b$ = {intercept}</source>
      <translation>训练的起点：$w$ = {slope}，$b$ = {intercept}</translation>
    </message>
    <message>
      <source>Which class is it?</source>
      <translation>这是哪一类？</translation>
    </message>
    <message>
      <source>Which column holds the feature: {columns}?</source>
      <translation>哪一列是特征：{columns}？</translation>
    </message>
    <message>
      <source>Which column holds the ids that both files share?</source>
      <translation>哪一列是两个文件共有的编号？</translation>
    </message>
    <message>
      <source>Which column holds the labels: {columns}?</source>
      <translation>哪一列是标签：{columns}？</translation>
    </message>
    <message>
      <source>Which column holds the predictions: {columns}?</source>
      <translation>哪一列是预测：{columns}？</translation>
    </message>
    <message>
      <source>Which is better?</source>
      <translation>哪个更好？</translation>
    </message>
    <message>
      <source>Which label does each number in {columns} stand for?</source>
      <translation>{columns} 依次对应哪些标签？</translation>
    </message>
    <message>
      <source>Which penguin is it?</source>
      <translation>这是哪种企鹅？</translation>
    </message>
    <message>
      <source>Which question would tell most about these {rows} rows?</source>
      <translation>关于这 {rows} 行，哪个问题能问出最多信息？</translation>
    </message>
    <message>
      <source>Which sheet is meant: {sheets}?</source>
      <translation>要用哪张工作表：{sheets}？</translation>
    </message>
    <message>
      <source>Who predicts better?</source>
      <translation>谁预测得更好？</translation>
    </message>
    <message>
      <source>Why Machines Train with It</source>
      <translation>机器为什么用它训练</translation>
    </message>
    <message>
      <source>Why is it the loss of a classifier, and how good is mine?</source>
      <translation>为什么它是分类器的损失？我的分类器有多好？</translation>
    </message>
    <message>
      <source>Why is that cost a number of yes/no questions?</source>
      <translation>为什么这个代价能用是非问题的个数来衡量？</translation>
    </message>
    <message>
      <source>Why train with this loss, and not with another?</source>
      <translation>为什么用这种损失来训练，而不用别的？</translation>
    </message>
    <message>
      <source>With a question, the step opens with its results covered</source>
      <translation>填了问题，这个步骤开始时就会遮住结果</translation>
    </message>
    <message>
      <source>With more than {rows} rows, a run takes up to {steps} steps.</source>
      <translation>超过 {rows} 行时，一次训练最多走 {steps} 步。</translation>
    </message>
    <message>
      <source>With no question asked, all {rows} rows get the same chance, at a mean cost of {loss} {unit}.</source>
      <translation>不提问时，{rows} 行得到的概率都相同，平均代价是 {loss} {unit}。</translation>
    </message>
    <message>
      <source>With this threshold at {value}, the cross entropy is {cost}.</source>
      <translation>这个阈值在 {value} 时，交叉熵是 {cost}。</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>Worksheet</source>
      <translation>练习卷</translation>
    </message>
    <message>
      <source>Worksheet with its answers</source>
      <translation>练习卷（附答案）</translation>
    </message>
    <message>
      <source>Worst classes</source>
      <translation>最差的类别</translation>
    </message>
    <message>
      <source>You know that answer already. Ask about some of the colours, not all.</source>
      <translation>这个答案你已经知道了。请只问其中几种颜色，不要全选。</translation>
    </message>
    <message>
      <source>Your changes to step {number} were not kept. {key} brings them back.</source>
      <translation>你对第 {number} 步的改动没有保留。按 {key} 可以找回。</translation>
    </message>
    <message>
      <source>Your own panel titles</source>
      <translation>自定义面板标题</translation>
    </message>
    <message>
      <source>Your tree</source>
      <translation>你的树</translation>
    </message>
    <message>
      <source>Your tree is made for this bag.</source>
      <translation>你的问题树是为这个袋子设计的。</translation>
    </message>
    <message>
      <source>Your tree's mean number of questions: {value}</source>
      <translation>你的问题树的平均问题数：{value}</translation>
    </message>
    <message>
      <source>a bigger disc holds more rows</source>
      <translation>圆越大
行越多</translation>
    </message>
    <message>
      <source>a chance of {chance}, which costs {cost}.</source>
      <translation>概率 {chance}，代价 {cost}。</translation>
    </message>
    <message>
      <source>a list in square brackets</source>
      <translation>方括号中的列表</translation>
    </message>
    <message>
      <source>a number between {low} and {high}</source>
      <translation>{low} 到 {high} 之间的数</translation>
    </message>
    <message>
      <source>a number{limits}</source>
      <translation>一个数{limits}</translation>
    </message>
    <message>
      <source>a random sample of {rows} of its {all} rows</source>
      <translation>从 {all} 行中随机抽取的 {rows} 行</translation>
    </message>
    <message>
      <source>a soft label, and {chance} on {outcome}, which costs {cost}.</source>
      <translation>软标签，给 {outcome} 的概率为 {chance}，代价 {cost}。</translation>
    </message>
    <message>
      <source>a whole number{limits}</source>
      <translation>一个整数{limits}</translation>
    </message>
    <message>
      <source>absolute error</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <source>accuracy {accuracy}</source>
      <translation>准确率 {accuracy}</translation>
    </message>
    <message>
      <source>accuracy {accuracy}, perplexity {perplexity}</source>
      <translation>准确率 {accuracy}，困惑度 {perplexity}</translation>
    </message>
    <message>
      <source>any value</source>
      <translation>任意值</translation>
    </message>
    <message>
      <source>any value above 0.5</source>
      <translation>大于 0.5 的任意值</translation>
    </message>
    <message>
      <source>any value below 0.5</source>
      <translation>小于 0.5 的任意值</translation>
    </message>
    <message>
      <source>area: how many rows</source>
      <translation>面积表示行数</translation>
    </message>
    <message>
      <source>as the columns are named</source>
      <translation>按列名</translation>
    </message>
    <message>
      <source>as the file suggests</source>
      <translation>按文件判断</translation>
    </message>
    <message>
      <source>ask about {colour}</source>
      <translation>问{colour}</translation>
    </message>
    <message>
      <source>asking nothing: {cost}</source>
      <translation>不提问：{cost}</translation>
    </message>
    <message>
      <source>assumed</source>
      <translation>假设</translation>
    </message>
    <message>
      <source>assumed $p̂$</source>
      <translation>假设概率 $p̂$</translation>
    </message>
    <message>
      <source>assumed probability</source>
      <translation>假设概率</translation>
    </message>
    <message>
      <source>assumed probability $p̂$ of {outcome}</source>
      <translation>{outcome} 的假设概率 $p̂$</translation>
    </message>
    <message>
      <source>assumed probability of {colour}</source>
      <translation>{colour}的假设概率</translation>
    </message>
    <message>
      <source>at temperature {temperature}</source>
      <translation>温度：{temperature}</translation>
    </message>
    <message>
      <source>average</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>average {loss}</source>
      <translation>平均{loss}</translation>
    </message>
    <message>
      <source>base is {base}, but must be above 1. Use 2 for bits.</source>
      <translation>base 为 {base}，但必须大于 1。以比特为单位请用 2。</translation>
    </message>
    <message>
      <source>base rate</source>
      <translation>基准率</translation>
    </message>
    <message>
      <source>before</source>
      <translation>之前</translation>
    </message>
    <message>
      <source>before: $p$ = {truth}, $p̂$ = {assumed}</source>
      <translation>之前：$p$ = {truth}，$p̂$ = {assumed}</translation>
    </message>
    <message>
      <source>best tree</source>
      <translation>最优树</translation>
    </message>
    <message>
      <source>best tree, in the long run</source>
      <translation>最优树，长期平均</translation>
    </message>
    <message>
      <source>best tree, on the same coins</source>
      <translation>最优树，同一批硬币</translation>
    </message>
    <message>
      <source>best, so far</source>
      <translation>最优（目前）</translation>
    </message>
    <message>
      <source>best: {mean}</source>
      <translation>最优：{mean}</translation>
    </message>
    <message>
      <source>bill length</source>
      <translation>嘴长</translation>
    </message>
    <message>
      <source>bits</source>
      <translation>比特</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>蓝色</translation>
    </message>
    <message>
      <source>body mass</source>
      <translation>体重</translation>
    </message>
    <message>
      <source>both columns</source>
      <translation>双栏</translation>
    </message>
    <message>
      <source>both start here</source>
      <translation>都从这里出发</translation>
    </message>
    <message>
      <source>brown</source>
      <translation>棕色</translation>
    </message>
    <message>
      <source>by {loss}</source>
      <translation>用{loss}</translation>
    </message>
    <message>
      <source>calibrated</source>
      <translation>完全校准</translation>
    </message>
    <message>
      <source>certain and wrong: {rows} in all</source>
      <translation>完全肯定却错了：共 {rows} 行</translation>
    </message>
    <message>
      <source>chance $p̂$ of {name}</source>
      <translation>“{name}”的概率 $p̂$</translation>
    </message>
    <message>
      <source>coinbag closed before a lesson was saved.</source>
      <translation>coinbag 上次关闭时，有一份课程尚未保存。</translation>
    </message>
    <message>
      <source>coinbag ran into a fault of its own: {fault}</source>
      <translation>coinbag 发生内部错误：{fault}</translation>
    </message>
    <message>
      <source>coinbag {version}

Cross entropy that you can see and feel.

The code is under the MIT licence, the fonts under the SIL Open Font License, and Lucide's icons under the ISC licence. The Chinese translation is model-made.</source>
      <translation>coinbag {version}

看得见、摸得着的交叉熵。

代码采用 MIT 许可证，字体采用 SIL 开放字体许可证，Lucide 图标采用 ISC 许可证。中文翻译由模型生成。</translation>
    </message>
    <message>
      <source>coins at once</source>
      <translation>每组硬币数</translation>
    </message>
    <message>
      <source>coins drawn</source>
      <translation>已抽硬币数</translation>
    </message>
    <message>
      <source>cross entropy</source>
      <translation>交叉熵</translation>
    </message>
    <message>
      <source>cross entropy, in {unit}</source>
      <translation>交叉熵（{unit}）</translation>
    </message>
    <message>
      <source>cross entropy: {bits} bits</source>
      <translation>交叉熵：{bits} 比特</translation>
    </message>
    <message>
      <source>dry</source>
      <translation>无雨</translation>
    </message>
    <message>
      <source>entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>entropy {value} {unit}</source>
      <translation>熵 {value} {unit}</translation>
    </message>
    <message>
      <source>entropy, in bits</source>
      <translation>熵（比特）</translation>
    </message>
    <message>
      <source>entropy: {bits} bits</source>
      <translation>熵：{bits} 比特</translation>
    </message>
    <message>
      <source>ever lower</source>
      <translation>越来越低</translation>
    </message>
    <message>
      <source>feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>female penguins only</source>
      <translation>只含雌性企鹅</translation>
    </message>
    <message>
      <source>figure</source>
      <translation>图</translation>
    </message>
    <message>
      <source>focal loss</source>
      <translation>焦点损失</translation>
    </message>
    <message>
      <source>from {value}</source>
      <translation>起点 {value}</translation>
    </message>
    <message>
      <source>gain</source>
      <translation>增益</translation>
    </message>
    <message>
      <source>gold</source>
      <translation>金色</translation>
    </message>
    <message>
      <source>gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>green</source>
      <translation>绿色</translation>
    </message>
    <message>
      <source>grey</source>
      <translation>灰色</translation>
    </message>
    <message>
      <source>guesses: {column}</source>
      <translation>猜测：{column}</translation>
    </message>
    <message>
      <source>hardly pushes</source>
      <translation>几乎不推</translation>
    </message>
    <message>
      <source>heavier than {value}?</source>
      <translation>重于 {value}？</translation>
    </message>
    <message>
      <source>height: its cost</source>
      <translation>高：各自的代价</translation>
    </message>
    <message>
      <source>height: your cost, {formula}</source>
      <translation>高：你的代价 {formula}</translation>
    </message>
    <message>
      <source>height: {formula}</source>
      <translation>高：{formula}</translation>
    </message>
    <message>
      <source>high</source>
      <translation>高处</translation>
    </message>
    <message>
      <source>how often it was right</source>
      <translation>实际正确率</translation>
    </message>
    <message>
      <source>how often {event} came</source>
      <translation>{event} 的实际频率</translation>
    </message>
    <message>
      <source>if {outcome}</source>
      <translation>若 {outcome}</translation>
    </message>
    <message>
      <source>in all, in nats: {total}</source>
      <translation>合计（奈特）：{total}</translation>
    </message>
    <message>
      <source>in “{key}”, the length must be {limit}.</source>
      <translation>“{key}”的长度必须 {limit}。</translation>
    </message>
    <message>
      <source>in “{key}”, {cause}</source>
      <translation>在“{key}”中，{cause}</translation>
    </message>
    <message>
      <source>in “{key}”, “{value}” is not {need}.</source>
      <translation>“{key}”中的“{value}”不是{need}。</translation>
    </message>
    <message>
      <source>in “{key}”: {cause}</source>
      <translation>“{key}”中：{cause}</translation>
    </message>
    <message>
      <source>intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>keys in curly brackets</source>
      <translation>花括号中的键</translation>
    </message>
    <message>
      <source>label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>label of row {row}</source>
      <translation>第 {row} 行的标签</translation>
    </message>
    <message>
      <source>labels must name {classes} different classes, in the order of predicted's columns.</source>
      <translation>labels 必须按 predicted 各列的顺序列出 {classes} 个不同的类别。</translation>
    </message>
    <message>
      <source>labels: {column}</source>
      <translation>标签：{column}</translation>
    </message>
    <message>
      <source>learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>likelihood</source>
      <translation>似然</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>第 {line} 行</translation>
    </message>
    <message>
      <source>lock {colour}</source>
      <translation>锁定{colour}</translation>
    </message>
    <message>
      <source>log loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <source>log loss, in {unit}</source>
      <translation>对数损失（{unit}）</translation>
    </message>
    <message>
      <source>log-probabilities: {columns}</source>
      <translation>对数概率：{columns}</translation>
    </message>
    <message>
      <source>log-probability</source>
      <translation>对数概率</translation>
    </message>
    <message>
      <source>logit</source>
      <translation>logit</translation>
    </message>
    <message>
      <source>logit $z$</source>
      <translation>logit $z$</translation>
    </message>
    <message>
      <source>logit of {outcome}, $z = ln(p̂ / (1 − p̂))$</source>
      <translation>{outcome} 的 logit，$z = ln(p̂ / (1 − p̂))$</translation>
    </message>
    <message>
      <source>logits: {columns}</source>
      <translation>logit：{columns}</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>lowest</source>
      <translation>最低</translation>
    </message>
    <message>
      <source>lowest at $p̂ = p$</source>
      <translation>$p̂ = p$ 时最低</translation>
    </message>
    <message>
      <source>lowest at $p̂$ = {best}</source>
      <translation>$p̂$ = {best} 时最低</translation>
    </message>
    <message>
      <source>lowest chance</source>
      <translation>最低概率</translation>
    </message>
    <message>
      <source>lowest, and flat</source>
      <translation>最低，而且是平的</translation>
    </message>
    <message>
      <source>lowest: {best}</source>
      <translation>最低：{best}</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>mean log loss</source>
      <translation>平均对数损失</translation>
    </message>
    <message>
      <source>mean loss</source>
      <translation>平均损失</translation>
    </message>
    <message>
      <source>mean {cost}</source>
      <translation>平均 {cost}</translation>
    </message>
    <message>
      <source>menu of {colour}</source>
      <translation>{colour}的菜单</translation>
    </message>
    <message>
      <source>middle</source>
      <translation>中点</translation>
    </message>
    <message>
      <source>name of y = 0</source>
      <translation>y = 0 的名字</translation>
    </message>
    <message>
      <source>name of y = 1</source>
      <translation>y = 1 的名字</translation>
    </message>
    <message>
      <source>name of {colour}</source>
      <translation>{colour}的名称</translation>
    </message>
    <message>
      <source>nats</source>
      <translation>奈特</translation>
    </message>
    <message>
      <source>nearly flat</source>
      <translation>几乎是平的</translation>
    </message>
    <message>
      <source>nearly flat: stuck</source>
      <translation>几乎是平的：卡住了</translation>
    </message>
    <message>
      <source>negative log</source>
      <translation>负对数</translation>
    </message>
    <message>
      <source>never came</source>
      <translation>未出现</translation>
    </message>
    <message>
      <source>never found</source>
      <translation>永远问不出</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no chance below {clip}</source>
      <translation>概率不低于 {clip}</translation>
    </message>
    <message>
      <source>no room for {count} rows</source>
      <translation>有 {count} 行放不下</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not in the bag</source>
      <translation>袋中没有</translation>
    </message>
    <message>
      <source>nothing to ask</source>
      <translation>无需提问</translation>
    </message>
    <message>
      <source>on average</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>on average, for a coin from the true bag</source>
      <translation>从真实袋子抽硬币时的平均提问数</translation>
    </message>
    <message>
      <source>one column</source>
      <translation>单栏</translation>
    </message>
    <message>
      <source>one column, one panel</source>
      <translation>单栏，单个面板</translation>
    </message>
    <message>
      <source>one of: {choices}</source>
      <translation>以下之一：{choices}</translation>
    </message>
    <message>
      <source>or drag a coin in the assumed bag's tree</source>
      <translation>也可以在假设袋子的问题树中拖动硬币</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>橙色</translation>
    </message>
    <message>
      <source>p has the shape {shape}, but a tree is for one bag.</source>
      <translation>p 的形状为 {shape}，但一棵树只对应一个袋子。</translation>
    </message>
    <message>
      <source>percentage</source>
      <translation>百分数</translation>
    </message>
    <message>
      <source>percentages: {columns}</source>
      <translation>百分数：{columns}</translation>
    </message>
    <message>
      <source>perplexity {perplexity}</source>
      <translation>困惑度 {perplexity}</translation>
    </message>
    <message>
      <source>positive: {label}</source>
      <translation>正类：{label}</translation>
    </message>
    <message>
      <source>predicted $p̂$</source>
      <translation>预测概率 $p̂$</translation>
    </message>
    <message>
      <source>predicted must hold one or more rows, each a chance or a distribution.</source>
      <translation>predicted 至少要有一行，每行是一个概率或一个分布。</translation>
    </message>
    <message>
      <source>predicted probability $p̂$ of {event}</source>
      <translation>{event} 的预测概率 $p̂$</translation>
    </message>
    <message>
      <source>predicted[{row}] must hold finite logits.</source>
      <translation>predicted[{row}] 必须是有限的 logit。</translation>
    </message>
    <message>
      <source>prediction</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>prediction of row {row}</source>
      <translation>第 {row} 行的预测</translation>
    </message>
    <message>
      <source>predictions: {columns}</source>
      <translation>预测：{columns}</translation>
    </message>
    <message>
      <source>preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>probability $p̂$ given to the true class</source>
      <translation>给真实类别的概率 $p̂$</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>紫色</translation>
    </message>
    <message>
      <source>pushes hard</source>
      <translation>用力推</translation>
    </message>
    <message>
      <source>questions</source>
      <translation>提问数</translation>
    </message>
    <message>
      <source>questions per coin</source>
      <translation>每枚硬币的提问数</translation>
    </message>
    <message>
      <source>rain</source>
      <translation>下雨</translation>
    </message>
    <message>
      <source>readings</source>
      <translation>读法</translation>
    </message>
    <message>
      <source>red</source>
      <translation>红色</translation>
    </message>
    <message>
      <source>right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>rival loss</source>
      <translation>对照损失</translation>
    </message>
    <message>
      <source>rounded</source>
      <translation>已取整</translation>
    </message>
    <message>
      <source>row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>row's value</source>
      <translation>该行的值</translation>
    </message>
    <message>
      <source>rows skipped for a missing value: {rows}</source>
      <translation>因缺少数值而跳过的行数：{rows}</translation>
    </message>
    <message>
      <source>rows, and 95% range</source>
      <translation>行数和 95% 区间</translation>
    </message>
    <message>
      <source>rows: {rows}</source>
      <translation>行数：{rows}</translation>
    </message>
    <message>
      <source>rule out</source>
      <translation>排除</translation>
    </message>
    <message>
      <source>sample: {mean}</source>
      <translation>样本：{mean}</translation>
    </message>
    <message>
      <source>seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>sigmoid</source>
      <translation>sigmoid</translation>
    </message>
    <message>
      <source>skipped: {rows}</source>
      <translation>跳过：{rows}</translation>
    </message>
    <message>
      <source>slide</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>slider's $p̂$</source>
      <translation>滑块的 $p̂$</translation>
    </message>
    <message>
      <source>slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>slope $w$</source>
      <translation>斜率 $w$</translation>
    </message>
    <message>
      <source>slope $w$ across, intercept $b$ up</source>
      <translation>横轴斜率 $w$，纵轴截距 $b$</translation>
    </message>
    <message>
      <source>slope of its loss</source>
      <translation>其损失的坡度</translation>
    </message>
    <message>
      <source>slope of its loss, along the logit</source>
      <translation>其损失沿 logit 的坡度</translation>
    </message>
    <message>
      <source>softmax</source>
      <translation>softmax</translation>
    </message>
    <message>
      <source>space</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>steep here</source>
      <translation>这里很陡</translation>
    </message>
    <message>
      <source>steepness</source>
      <translation>陡度</translation>
    </message>
    <message>
      <source>step</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>steps of gradient descent</source>
      <translation>梯度下降的步数</translation>
    </message>
    <message>
      <source>steps, each on {count} drawn coins</source>
      <translation>步数（每步抽 {count} 枚硬币）</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>卡住了</translation>
    </message>
    <message>
      <source>such as {name}</source>
      <translation>例如：{name}</translation>
    </message>
    <message>
      <source>sure and right</source>
      <translation>自信且正确</translation>
    </message>
    <message>
      <source>sure and wrong</source>
      <translation>自信却错误</translation>
    </message>
    <message>
      <source>tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>text in quotes</source>
      <translation>引号中的文字</translation>
    </message>
    <message>
      <source>the label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>the label “{value}” matches none of {columns}.</source>
      <translation>标签“{value}”与 {columns} 都不对应。</translation>
    </message>
    <message>
      <source>the name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>the pasted table</source>
      <translation>粘贴的表格</translation>
    </message>
    <message>
      <source>the run's buttons</source>
      <translation>运行按钮</translation>
    </message>
    <message>
      <source>the weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>the weight is missing.</source>
      <translation>缺少权重。</translation>
    </message>
    <message>
      <source>this row costs {cost}</source>
      <translation>这一行的代价：{cost}</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>to the nearest coin</source>
      <translation>按整枚近似</translation>
    </message>
    <message>
      <source>together {share} of the loss</source>
      <translation>合计占损失的 {share}</translation>
    </message>
    <message>
      <source>tokens: {rows}</source>
      <translation>词元数：{rows}</translation>
    </message>
    <message>
      <source>tree's $p̂$</source>
      <translation>树的 $p̂$</translation>
    </message>
    <message>
      <source>true</source>
      <translation>真实</translation>
    </message>
    <message>
      <source>true $p$</source>
      <translation>真实概率 $p$</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <source>true probability</source>
      <translation>真实概率</translation>
    </message>
    <message>
      <source>true probability $p$ of {outcome}</source>
      <translation>{outcome} 的真实概率 $p$</translation>
    </message>
    <message>
      <source>true probability of {colour}</source>
      <translation>{colour}的真实概率</translation>
    </message>
    <message>
      <source>up to {cost}</source>
      <translation>最高 {cost}</translation>
    </message>
    <message>
      <source>value</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>was {value}</source>
      <translation>原为 {value}</translation>
    </message>
    <message>
      <source>weights: {column}</source>
      <translation>权重：{column}</translation>
    </message>
    <message>
      <source>weights[{row}] is {value}, but a weight is a finite number of 0 or more.</source>
      <translation>weights[{row}] 为 {value}，但权重必须是不小于 0 的有限数。</translation>
    </message>
    <message>
      <source>whole ones, on average; the cross entropy is {bits} bits</source>
      <translation>平均值，每枚问整数次；交叉熵为 {bits} 比特</translation>
    </message>
    <message>
      <source>whole ones, on average; the entropy is {bits} bits</source>
      <translation>平均值，每枚问整数次；熵为 {bits} 比特</translation>
    </message>
    <message>
      <source>width: $p$</source>
      <translation>宽：$p$</translation>
    </message>
    <message>
      <source>width: how often</source>
      <translation>宽：出现频率</translation>
    </message>
    <message>
      <source>width: how often, $p$</source>
      <translation>宽：出现的概率 $p$</translation>
    </message>
    <message>
      <source>width: how often, $p$ and $1 − p$</source>
      <translation>宽：出现频率 $p$ 和 $1 − p$</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>x has {x} values, but y has {y}.</source>
      <translation>x 有 {x} 个值，但 y 有 {y} 个。</translation>
    </message>
    <message>
      <source>y = 0</source>
      <translation>y = 0</translation>
    </message>
    <message>
      <source>y = 1</source>
      <translation>y = 1</translation>
    </message>
    <message>
      <source>y = {name}</source>
      <translation>y = {name}</translation>
    </message>
    <message>
      <source>y has the shape {y}, which does not fit predicted's {predicted}.</source>
      <translation>y 的形状为 {y}，与 predicted 的形状 {predicted} 不符。</translation>
    </message>
    <message>
      <source>y[{row}] is “{label}”, which is not in labels.</source>
      <translation>y[{row}] 为“{label}”，不在 labels 中。</translation>
    </message>
    <message>
      <source>y[{row}] is “{label}”, which names no class. Give labels=[...], in the order of predicted's columns.</source>
      <translation>y[{row}] 为“{label}”，不对应任何类别。请按 predicted 各列的顺序给出 labels=[...]。</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>your mean</source>
      <translation>你的均值</translation>
    </message>
    <message>
      <source>your mean so far (coins: {count})</source>
      <translation>你目前的均值（{count} 枚硬币）</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>你的</translation>
    </message>
    <message>
      <source>yours: {mean}</source>
      <translation>你的：{mean}</translation>
    </message>
    <message>
      <source>{cause} Use {flag}.</source>
      <translation>{cause}请用 {flag} 指定。</translation>
    </message>
    <message>
      <source>{cause}{readings}</source>
      <translation>{cause}{readings}</translation>
    </message>
    <message>
      <source>{chance} on {outcome}</source>
      <translation>{outcome}：{chance}</translation>
    </message>
    <message>
      <source>{chance} on {outcome}, which happened, costs {cost}.</source>
      <translation>给实际发生的 {outcome} 的概率为 {chance}，代价 {cost}。</translation>
    </message>
    <message>
      <source>{colours}?</source>
      <translation>{colours}？</translation>
    </message>
    <message>
      <source>{columns} is the {scale} that was given to what happened.</source>
      <translation>{columns}是给实际结果的{scale}。</translation>
    </message>
    <message>
      <source>{count} coins</source>
      <translation>{count} 枚硬币</translation>
    </message>
    <message>
      <source>{count} question</source>
      <translation>{count} 问</translation>
    </message>
    <message>
      <source>{count} questions</source>
      <translation>{count} 问</translation>
    </message>
    <message>
      <source>{doubt} If it is a row, choose the column of labels.</source>
      <translation>{doubt}如果这是一行数据，请选择标签列。</translation>
    </message>
    <message>
      <source>{file} has no {what} for {count} of the ids: {ids}.</source>
      <translation>{file} 中有 {count} 个编号没有{what}：{ids}。</translation>
    </message>
    <message>
      <source>{file} repeats ids, first on line {line}: {ids}.</source>
      <translation>{file} 中有重复的编号，最早在第 {line} 行：{ids}。</translation>
    </message>
    <message>
      <source>{file}: {cause}</source>
      <translation>{file}：{cause}</translation>
    </message>
    <message>
      <source>{first} and {rival} cost the same in every row.</source>
      <translation>{first} 和 {rival} 每一行的代价都相同。</translation>
    </message>
    <message>
      <source>{first} is better than {rival}, by more than luck would explain.</source>
      <translation>{first} 优于 {rival}，差距不是运气能解释的。</translation>
    </message>
    <message>
      <source>{first} or {last}</source>
      <translation>{first}或{last}</translation>
    </message>
    <message>
      <source>{first}, {second}</source>
      <translation>{first}、{second}</translation>
    </message>
    <message>
      <source>{first}–{last} of {rows}</source>
      <translation>{first}–{last}，共 {rows}</translation>
    </message>
    <message>
      <source>{loss}, if {outcome}</source>
      <translation>{loss}，若 {outcome}</translation>
    </message>
    <message>
      <source>{loss}: a plateau</source>
      <translation>{loss}：一片高原</translation>
    </message>
    <message>
      <source>{loss}: one bowl</source>
      <translation>{loss}：一只碗</translation>
    </message>
    <message>
      <source>{mean} question</source>
      <translation>{mean} 问</translation>
    </message>
    <message>
      <source>{mean} questions</source>
      <translation>{mean} 问</translation>
    </message>
    <message>
      <source>{name} better</source>
      <translation>{name} 更好</translation>
    </message>
    <message>
      <source>{name} exists already, and more may. Replace them?</source>
      <translation>{name} 已存在，可能还有其他同名文件。要替换吗？</translation>
    </message>
    <message>
      <source>{name} in {ones} of {rows} rows, so this leaf assumes $p̂$ = {chance}. Its entropy is {cost}.</source>
      <translation>{rows} 行中有 {ones} 行是{name}，所以这片叶子假设 $p̂$ = {chance}。它的熵是 {cost}。</translation>
    </message>
    <message>
      <source>{name} is better.</source>
      <translation>{name} 更好。</translation>
    </message>
    <message>
      <source>{name} is the single number {value}. Give a probability for each outcome, such as [0.7, 0.3].</source>
      <translation>{name} 只有一个数 {value}。请给出每种结果的概率，如 [0.7, 0.3]。</translation>
    </message>
    <message>
      <source>{name} is {value}, but a probability lies between 0 and 1.</source>
      <translation>{name} 为 {value}，但概率必须在 0 到 1 之间。</translation>
    </message>
    <message>
      <source>{name} must be an array of real numbers.</source>
      <translation>{name} 必须是实数数组。</translation>
    </message>
    <message>
      <source>{name} sums to {total}, not 1. If these are weights, divide them by their sum.</source>
      <translation>{name} 之和为 {total}，不是 1。如果这些是权重，请除以它们的总和。</translation>
    </message>
    <message>
      <source>{name}, on the slide</source>
      <translation>{name}，显示在幻灯片上</translation>
    </message>
    <message>
      <source>{name}, title</source>
      <translation>{name}，标题</translation>
    </message>
    <message>
      <source>{name}, typed</source>
      <translation>{name}（输入）</translation>
    </message>
    <message>
      <source>{name}[{row}] sums to {total}, not 1.</source>
      <translation>{name}[{row}] 之和为 {total}，不是 1。</translation>
    </message>
    <message>
      <source>{outcome} costs {cost}. It has true chance {chance}, and so adds {term}.</source>
      <translation>{outcome} 的代价是 {cost}。它的真实概率为 {chance}，因此贡献 {term}。</translation>
    </message>
    <message>
      <source>{outcome} happened in {share} of the rows. Their mean loss: {value}</source>
      <translation>{share} 的行结果为 {outcome}。它们的平均损失：{value}</translation>
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
      <source>{probability} of {outcome}</source>
      <translation>“{outcome}”的{probability}</translation>
    </message>
    <message>
      <source>{rival} is better than {first}, by more than luck would explain.</source>
      <translation>{rival} 优于 {first}，差距不是运气能解释的。</translation>
    </message>
    <message>
      <source>{rows} off the scale: {cost}</source>
      <translation>{rows}超出刻度：{cost}</translation>
    </message>
    <message>
      <source>{rows} rows</source>
      <translation>{rows} 行</translation>
    </message>
    <message>
      <source>{rows}, predicted about {chance}. Mean cost: {cost}</source>
      <translation>{rows}，预测约为 {chance}。平均代价：{cost}</translation>
    </message>
    <message>
      <source>{rows}, predicted {chance} on average. It came true in {share} ({low} to {high}).</source>
      <translation>{rows}，平均预测 {chance}。实际发生 {share}（{low} 至 {high}）。</translation>
    </message>
    <message>
      <source>{rows}: {share} of the loss</source>
      <translation>{rows}：占损失的 {share}</translation>
    </message>
    <message>
      <source>{said} Rows labelled {labels} are left out.</source>
      <translation>{said}标签为{labels}的行不计入。</translation>
    </message>
    <message>
      <source>{said} The rival's {scale} is in {columns}.</source>
      <translation>{said}对照模型的{scale}在{columns}中。</translation>
    </message>
    <message>
      <source>{share} right</source>
      <translation>答对 {share}</translation>
    </message>
    <message>
      <source>{text} divides by zero.</source>
      <translation>{text} 的除数为零。</translation>
    </message>
    <message>
      <source>{text} is no number of coins. Type a whole number in digits alone, such as 12.</source>
      <translation>{text} 不是硬币枚数。请输入只含数字的整数，如 12。</translation>
    </message>
    <message>
      <source>{text} is no probability. To type numbers of coins, switch on Counts.</source>
      <translation>{text} 不是概率。要输入硬币枚数，请打开“枚数”。</translation>
    </message>
    <message>
      <source>{text} is no probability: it must lie between 0 and 1.</source>
      <translation>{text} 不是概率：概率必须在 0 到 1 之间。</translation>
    </message>
    <message>
      <source>{text} is too close to 1 to tell from it.</source>
      <translation>{text} 太接近 1，无法与 1 区分。</translation>
    </message>
    <message>
      <source>{text} is too large.</source>
      <translation>{text} 太大了。</translation>
    </message>
    <message>
      <source>{text} is too small to tell from 0.</source>
      <translation>{text} 太小，无法与 0 区分。</translation>
    </message>
    <message>
      <source>{time}, {minutes} min in</source>
      <translation>{time}，已讲 {minutes} 分钟</translation>
    </message>
    <message>
      <source>{truth} and {assumed}</source>
      <translation>{truth} 和 {assumed}</translation>
    </message>
    <message>
      <source>{unit}, for log loss</source>
      <translation>{unit}（对数损失）</translation>
    </message>
    <message>
      <source>{value} is no probability. {hint}</source>
      <translation>{value} 不是概率。{hint}</translation>
    </message>
    <message>
      <source>{value} is no weight: it must be 0 or more.</source>
      <translation>{value} 不能作权重，权重不得小于 0。</translation>
    </message>
    <message>
      <source>“classes” must name {count} different classes.</source>
      <translation>“classes”必须给出 {count} 个不同的类别。</translation>
    </message>
    <message>
      <source>“{answers}” leads to no colour. Write the answers as y and n, such as “ny”, or write “never”.</source>
      <translation>“{answers}”不通向任何颜色。请用 y 和 n 写出各次回答，如“ny”，或者写“never”。</translation>
    </message>
    <message>
      <source>“{column}” does not predict “{label}”. Does any column say what happened?</source>
      <translation>“{column}”不能预测“{label}”。有哪一列记录了实际结果吗？</translation>
    </message>
    <message>
      <source>“{column}” is the confidence in the guess “{guess}”. With more than two classes, the file doesn't say what the true class was given. Save the probability of every class.</source>
      <translation>“{column}”是对猜测“{guess}”的置信度。类别多于两个时，文件没有说明真实类别得到的概率。请保存每个类别的概率。</translation>
    </message>
    <message>
      <source>“{key}” must be a list of numbers, one for each row.</source>
      <translation>“{key}”必须是一列数字，每行一个。</translation>
    </message>
    <message>
      <source>“{label}” is what happened, and each column is the {scale} of a label: {pairs}.</source>
      <translation>“{label}”是实际结果，每列是一个标签的{scale}：{pairs}。</translation>
    </message>
    <message>
      <source>“{label}” is what happened, and {columns} each hold the {scale} of their class.</source>
      <translation>“{label}”是实际结果，{columns}各是其类别的{scale}。</translation>
    </message>
    <message>
      <source>“{label}” is what happened, and {columns} is the {scale} of the guess in “{guess}”.</source>
      <translation>“{label}”是实际结果，{columns}是“{guess}”中所猜类别的{scale}。</translation>
    </message>
    <message>
      <source>“{label}” is what happened, and {columns} is the {scale} of “{positive}”.</source>
      <translation>“{label}”是实际结果，{columns}是“{positive}”的{scale}。</translation>
    </message>
    <message>
      <source>“{label}” is what happened, and {columns} lists the {scale} of {classes}.</source>
      <translation>“{label}”是实际结果，{columns}依次列出{classes}的{scale}。</translation>
    </message>
    <message>
      <source>“{name}” is no live number here.</source>
      <translation>这里没有名为“{name}”的实时数值。</translation>
    </message>
    <message>
      <source>“{name}” is no live number here. Did you mean “{other}”?</source>
      <translation>这里没有名为“{name}”的实时数值。是不是“{other}”？</translation>
    </message>
    <message>
      <source>“{name}” picks no rows. Write it as “class 2” or “bin 3”.</source>
      <translation>“{name}”选不出任何行。请写成“class 2”或“bin 3”。</translation>
    </message>
    <message>
      <source>“{symbol}” is no symbol. Give one Latin or Greek letter, as in q, y^, theta or q_0.</source>
      <translation>“{symbol}”不是符号。请给出一个拉丁字母或希腊字母，如 q、y^、theta 或 q_0。</translation>
    </message>
    <message>
      <source>“{text}” is no size. Write it as 1920x1080, 85x60mm or A4.</source>
      <translation>“{text}”不是尺寸。请写成 1920x1080、85x60mm 或 A4。</translation>
    </message>
    <message>
      <source>“{text}” is not a number. Write it as 0.25, 1/4 or 25%.</source>
      <translation>“{text}”不是数字。请写成 0.25、1/4 或 25% 的形式。</translation>
    </message>
    <message>
      <source>“{value}” is neither yes nor no.</source>
      <translation>“{value}”既非“是”也非“否”。</translation>
    </message>
    <message>
      <source>“{value}” is not a list of {count} numbers.</source>
      <translation>“{value}”不是含 {count} 个数的列表。</translation>
    </message>
    <message>
      <source>“{value}” is not a number.</source>
      <translation>“{value}”不是数字。</translation>
    </message>
    <message>
      <source>“{value}” looks like padding.</source>
      <translation>“{value}”像是填充值。</translation>
    </message>
    <message>
      <source>∞ has no interval.</source>
      <translation>∞ 没有区间。</translation>
    </message>
  </context>
  <context>
    <name>lesson</name>
    <message>
      <source>Cross entropy, from coins to log loss</source>
      <translation>交叉熵：从硬币到对数损失</translation>
    </message>
    <message>
      <source>Who is the better forecaster?</source>
      <translation>谁是更好的预报员？</translation>
    </message>
    <message>
      <source>Every day, A and B say whether it will rain.
A is always 80% sure. B is always 99% sure.
Each is right on eight days in ten.</source>
      <translation>A 和 B 每天都预报会不会下雨。
A 总是有 80% 的把握，B 总是有 99% 的把握。
两人都是十天里报对八天。</translation>
    </message>
    <message>
      <source>Take a vote: A, B or a tie. Write the count on the board, and leave it open. To settle it we need a fair score, and we will find one in a game.</source>
      <translation>请大家投票：A、B 还是平手。把票数写在黑板上，先不给答案。要分出高下，得有公平的评分方法，我们从一个游戏里去找。</translation>
    </message>
    <message>
      <source>A guessing game</source>
      <translation>猜颜色的游戏</translation>
    </message>
    <message>
      <source>I draw a coin and hide it. How many yes/no questions find its colour?</source>
      <translation>我抽一枚硬币藏起来。要问几个是非问题，才能知道它的颜色？</translation>
    </message>
    <message>
      <source>Halve the colours, then halve them again: {best_questions} questions. A strategy is a tree.</source>
      <translation>先排除一半颜色，再排除一半：问 {best_questions} 次。一种策略就是一棵树。</translation>
    </message>
    <message>
      <source>Play one round with the room. If someone tries the colours one by one, keep that idea for the next bag.</source>
      <translation>和大家玩一轮。如果有人一种一种颜色地问，把这个想法留给下一个袋子。</translation>
    </message>
    <message>
      <source>A lopsided bag</source>
      <translation>不均匀的袋子</translation>
    </message>
    <message>
      <source>Half of these coins are blue. Can you do better on average?</source>
      <translation>这里一半硬币是蓝色的。平均来说，能少问几次吗？</translation>
    </message>
    <message>
      <source>Ask about common colours first. Rare ones take longer, but rarely come: {best_questions} questions on average.</source>
      <translation>先问常见的颜色。少见的要多问几次，但很少出现：平均问 {best_questions} 次。</translation>
    </message>
    <message>
      <source>Someone will object that the worst case has got worse. It has: we count the average.</source>
      <translation>会有人说最坏的情况变差了。的确如此，但我们算的是平均值。</translation>
    </message>
    <message>
      <source>No uncertainty</source>
      <translation>没有不确定性</translation>
    </message>
    <message>
      <source>How many questions, if every coin is blue?</source>
      <translation>如果硬币全是蓝色的，要问几次？</translation>
    </message>
    <message>
      <source>{best_questions} questions, provided that you know it. The less uncertainty, the fewer questions.</source>
      <translation>问 {best_questions} 次就够了，前提是你知道这一点。不确定性越小，要问的就越少。</translation>
    </message>
    <message>
      <source>Why a logarithm?</source>
      <translation>为什么是对数？</translation>
    </message>
    <message>
      <source>Eight colours in place of four. Twice as many questions?</source>
      <translation>颜色从四种变成八种，提问也要多一倍吗？</translation>
    </message>
    <message>
      <source>Only {best_questions}. Half the chance, one question more: a chance of $\truth$ deserves $\log_2(1/\truth)$ questions.</source>
      <translation>只要 {best_questions} 次。概率减半，就多问一次：概率为 $\truth$ 的颜色，应当问 $\log_2(1/\truth)$ 次。</translation>
    </message>
    <message>
      <source>Ask for 16 colours, then for 1,024. A logarithm counts halvings.</source>
      <translation>再问 16 种颜色、1024 种颜色要几次。对数算的就是减半了几次。</translation>
    </message>
    <message>
      <source>Entropy: the least that a bag can cost</source>
      <translation>熵：一个袋子的最小代价</translation>
    </message>
    <message>
      <source>$$H(\truth) = \sum \truth \, \log \frac{1}{\truth} = \val{entropy} \text{ } \val{unit}$$</source>
      <translation>$$H(\truth) = \sum \truth \, \log \frac{1}{\truth} = \val{entropy} \text{ } \val{unit}$$</translation>
    </message>
    <message>
      <source>Each colour is as wide as it is common, and as high as its number of questions. The whole area is the average. With logarithms to base 2, one yes/no question is one bit.</source>
      <translation>每种颜色的宽是它的概率，高是它的提问数，总面积就是平均值。对数以 2 为底时，一个是非问题就是一比特。</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>{drawn} drawn coins took {best_sample_mean} questions each. In the long run, that settles on {best_questions}.</source>
      <translation>抽了 {drawn} 枚硬币，平均每枚问了 {best_sample_mean} 次。长期来看会稳定在 {best_questions}。</translation>
    </message>
    <message>
      <source>A sample can land a little below the entropy. That is luck, and no better strategy.</source>
      <translation>样本均值可能略低于熵。那是运气，不是更好的策略。</translation>
    </message>
    <message>
      <source>The wrong strategy</source>
      <translation>用错了策略</translation>
    </message>
    <message>
      <source>The bag is really $\truth$, but you assume $\assumed$ and ask accordingly. What does that cost?</source>
      <translation>袋子其实是 $\truth$，你却假设它是 $\assumed$，并照此提问。代价是多少？</translation>
    </message>
    <message>
      <source>{questions} questions in place of {best_questions}. Your tree was made for another bag.</source>
      <translation>要问 {questions} 次，而不是 {best_questions} 次。你的树是为另一个袋子设计的。</translation>
    </message>
    <message>
      <source>Cross entropy: what your assumption costs</source>
      <translation>交叉熵：你的假设的代价</translation>
    </message>
    <message>
      <source>$$H(\truth, \assumed) = \sum \truth \, \log \frac{1}{\assumed} = \val{cross_entropy} \text{ } \val{unit}$$</source>
      <translation>$$H(\truth, \assumed) = \sum \truth \, \log \frac{1}{\assumed} = \val{cross_entropy} \text{ } \val{unit}$$</translation>
    </message>
    <message>
      <source>Which symbol goes where? The truth says how often a colour comes, so it sets the widths. The assumption shapes your questions, so it goes inside the logarithm and sets the heights.</source>
      <translation>两个符号各放在哪里？真实概率决定颜色出现得多频繁，所以是宽度。假设概率决定你怎么提问，所以写在对数里面，决定高度。</translation>
    </message>
    <message>
      <source>KL divergence: the waste</source>
      <translation>KL 散度：浪费的部分</translation>
    </message>
    <message>
      <source>You assume that red is the commonest, and ask about it first. How many questions do you waste?</source>
      <translation>你假设红色最多，于是先问红色。这样会浪费几次提问？</translation>
    </message>
    <message>
      <source>$$\mathrm{KL}(\truth \,\|\, \assumed) = H(\truth, \assumed) - H(\truth) = \val{cross_entropy} - \val{entropy} = \val{kl_divergence}$$</source>
      <translation>$$\mathrm{KL}(\truth \,\|\, \assumed) = H(\truth, \assumed) - H(\truth) = \val{cross_entropy} - \val{entropy} = \val{kl_divergence}$$</translation>
    </message>
    <message>
      <source>Every tree is an assumption: the chance halves with each level down. The floor is the entropy, which no strategy avoids. Only the cap is your doing.</source>
      <translation>每棵树都是一种假设：每往下一层，概率就减半。下面一段是熵，任何策略都省不掉；只有上面一段是你造成的。</translation>
    </message>
    <message>
      <source>Swap the bags</source>
      <translation>交换两个袋子</translation>
    </message>
    <message>
      <source>The two bags change places. Is the waste the same?</source>
      <translation>两个袋子互换位置。浪费还一样吗？</translation>
    </message>
    <message>
      <source>No: it is {kl_divergence}. It matters which bag is the true one, so KL is no distance.</source>
      <translation>不一样，是 {kl_divergence}。哪个袋子是真的很重要，所以 KL 散度不是距离。</translation>
    </message>
    <message>
      <source>Some tidy pairs do give the same waste both ways, such as the even bag and the lopsided one. That is a coincidence.</source>
      <translation>有些整齐的例子两个方向的浪费恰好相同，比如均匀的袋子和不均匀的袋子。那只是巧合。</translation>
    </message>
    <message>
      <source>Two outcomes</source>
      <translation>两种结果</translation>
    </message>
    <message>
      <source>$\outcome = 1$ has the true chance $\truth = \val{truth}$. Which $\assumed$ costs least on average?</source>
      <translation>$\outcome = 1$ 的真实概率是 $\truth = \val{truth}$。$\assumed$ 取多少，平均代价最小？</translation>
    </message>
    <message>
      <source>Assuming {assumed} costs {cross_entropy} {unit}. Move $\assumed$, and make the right-hand bar as low as you can.</source>
      <translation>假设为 {assumed}，代价是 {cross_entropy} {unit}。移动 $\assumed$，让最右边的柱子尽量低。</translation>
    </message>
    <message>
      <source>Many will say 1: be certain of the likelier outcome. Let the room call out values. If someone asks how to ask half a question, the appendix answers.</source>
      <translation>很多人会说取 1，认定更可能的那种结果。让大家报数来试。如果有人问怎样问“半次”，答案在附录里。</translation>
    </message>
    <message>
      <source>The truth is the best assumption</source>
      <translation>真实概率就是最好的假设</translation>
    </message>
    <message>
      <source>The average is lowest at $\assumed = \truth$. At {assumed} it is {cross_entropy} {unit}, and KL is {kl_divergence}. Even a perfect assumption pays the entropy.</source>
      <translation>平均代价在 $\assumed = \truth$ 处最低。假设为 {assumed} 时是 {cross_entropy} {unit}，KL 散度是 {kl_divergence}。假设再完美，也要付出熵。</translation>
    </message>
    <message>
      <source>Being too sure</source>
      <translation>过于自信</translation>
    </message>
    <message>
      <source>The truth is still {truth}. What does it cost to be almost certain, with $\assumed = \val{assumed}$?</source>
      <translation>真实概率仍是 {truth}。如果你几乎完全肯定，取 $\assumed = \val{assumed}$，代价是多少？</translation>
    </message>
    <message>
      <source>That costs {cross_entropy} {unit}. You gain very little when you are right, and lose a great deal when you are wrong.</source>
      <translation>代价是 {cross_entropy} {unit}。猜对时省得很少，猜错时却亏得很多。</translation>
    </message>
    <message>
      <source>Compare with assuming fifty-fifty, two steps ago: being too sure is worse than knowing nothing.</source>
      <translation>和两步之前的“一半对一半”比一比：过于自信比一无所知还糟。</translation>
    </message>
    <message>
      <source>Never say never</source>
      <translation>别把话说绝</translation>
    </message>
    <message>
      <source>Rule out something that does happen, and no number of questions finds it. Here the cost is {cross_entropy}.</source>
      <translation>把会发生的事排除在外，问多少次也找不到它。这里的代价是 {cross_entropy}。</translation>
    </message>
    <message>
      <source>Too sure, or too cautious?</source>
      <translation>太自信，还是太谨慎？</translation>
    </message>
    <message>
      <source>Take a fair coin, and be almost certain about it. That wastes {kl_divergence} {unit}.</source>
      <translation>一枚公平的硬币，你却几乎认定了它的结果。这浪费了 {kl_divergence} {unit}。</translation>
    </message>
    <message>
      <source>Here an almost certain coin is taken to be fair. Does that waste more than being almost certain of a fair one?</source>
      <translation>这里把结果几乎确定的硬币当成了公平的。和几乎认定公平硬币的结果相比，浪费更多吗？</translation>
    </message>
    <message>
      <source>Far less: {kl_divergence} {unit}. Caution is the cheaper mistake.</source>
      <translation>少得多：{kl_divergence} {unit}。谨慎是代价更小的错误。</translation>
    </message>
    <message>
      <source>Learning is rolling downhill</source>
      <translation>学习就是往低处走</translation>
    </message>
    <message>
      <source>A learner never sees $\truth$, only coins. This one starts at $\assumed = \val{assumed}$, and after each handful takes a step downhill.</source>
      <translation>学习者看不到 $\truth$，只看得到硬币。它从 $\assumed = \val{assumed}$ 出发，每看一把硬币，就往低处走一步。</translation>
    </message>
    <message>
      <source>It has reached $\assumed = \val{assumed}$, and pays {cross_entropy} {unit} against a floor of {entropy}. Minimising cross entropy finds the truth.</source>
      <translation>它走到了 $\assumed = \val{assumed}$，代价是 {cross_entropy} {unit}，下限是 {entropy}。把交叉熵降到最低，就找到了真实概率。</translation>
    </message>
    <message>
      <source>One row of data</source>
      <translation>一行数据</translation>
    </message>
    <message>
      <source>A row's label $y$ is its truth, 0 or 1, and switches one term off: $-y \log \assumed - (1 - y) \log(1 - \assumed)$.</source>
      <translation>一行的标签 $y$ 就是它的真实概率，非 0 即 1，所以只剩下一项：$-y \log \assumed - (1 - y) \log(1 - \assumed)$。</translation>
    </message>
    <message>
      <source>Move the truth to 0, and the other curve takes over. The formula with two terms is the old one, and nothing new.</source>
      <translation>把真实概率移到 0，就轮到另一条曲线起作用。这个两项的公式就是原来那个，并不是新的。</translation>
    </message>
    <message>
      <source>Log loss: cross entropy, row by row</source>
      <translation>对数损失：逐行计算的交叉熵</translation>
    </message>
    <message>
      <source>$$\text{log loss} = -\frac{1}{n} \sum_{i=1}^{n} \left[ y_i \ln \assumed_i + (1 - y_i) \ln(1 - \assumed_i) \right]$$
Machine learning uses natural logarithms: costs are in nats.
One bit is $\ln 2$ nats, and no picture changes its shape.</source>
      <translation>$$\text{对数损失} = -\frac{1}{n} \sum_{i=1}^{n} \left[ y_i \ln \assumed_i + (1 - y_i) \ln(1 - \assumed_i) \right]$$
机器学习用自然对数，单位是奈特。
1 比特等于 $\ln 2$ 奈特，图的形状都不变。</translation>
    </message>
    <message>
      <source>Likelihood is the same idea</source>
      <translation>似然是同一个想法</translation>
    </message>
    <message>
      <source>Three coins, and a prediction for each. How likely did the predictions make what happened?</source>
      <translation>三枚硬币，各有一个预测。按这些预测，实际结果出现的可能性有多大？</translation>
    </message>
    <message>
      <source>The likelihood is {likelihood}. Its negative logarithm, per row, is the log loss: {loss} {unit}.</source>
      <translation>似然是 {likelihood}。取负对数再按行平均，就是对数损失：{loss} {unit}。</translation>
    </message>
    <message>
      <source>Raising the likelihood and lowering the log loss are one thing. Ask what predictions of 1, 1 and 0 would cost: exactly 0.</source>
      <translation>提高似然和降低对数损失是一回事。问问大家：预测为 1、1、0 时损失是多少？正好是 0。</translation>
    </message>
    <message>
      <source>A was always 80% sure, and B 99%. Each was right on eight days. Who is better?</source>
      <translation>A 总是有 80% 的把握，B 是 99%。两人都报对了八天。谁更好？</translation>
    </message>
    <message>
      <source>The modest A: {loss} {unit} against {rival_loss}. B does worse than always saying fifty-fifty, which costs {base_rate_loss}.</source>
      <translation>是谦虚的 A：{loss} {unit}对 {rival_loss}。B 还不如每天都说“一半对一半”，那样的损失是 {base_rate_loss}。</translation>
    </message>
    <message>
      <source>Vote again, and compare with the count on the board. Nearly all of B's loss comes from its two wrong days.</source>
      <translation>再投一次票，和黑板上的票数比一比。B 的损失几乎全来自报错的那两天。</translation>
    </message>
    <message>
      <source>Accuracy cannot tell</source>
      <translation>准确率看不出差别</translation>
    </message>
    <message>
      <source>A higher temperature draws B's forecasts toward fifty-fifty: the loss is {loss} while accuracy stays at {accuracy}. Accuracy counts mistakes; log loss also asks how sure you were.</source>
      <translation>调高温度，B 的预报就向五五开靠拢：损失是 {loss}，准确率仍是 {accuracy}。准确率只数错了几次，对数损失还要看你当时多有把握。</translation>
    </message>
    <message>
      <source>The slider is called temperature, and has nothing to do with the weather: above 1 it draws every forecast towards fifty-fifty. At 1 you have B again.</source>
      <translation>这个滑块叫温度，和天气无关：大于 1 时，它把每个预报都拉向“一半对一半”。等于 1 时就是原来的 B。</translation>
    </message>
    <message>
      <source>To sum up</source>
      <translation>小结</translation>
    </message>
    <message>
      <source>$$H(\truth, \assumed) = H(\truth) + \mathrm{KL}(\truth \,\|\, \assumed)$$
The entropy is what the truth costs.
The cross entropy is what your assumption costs.
KL is the waste, and is 0 only where $\assumed = \truth$.
Log loss is the same cost, paid row by row.</source>
      <translation>$$H(\truth, \assumed) = H(\truth) + \mathrm{KL}(\truth \,\|\, \assumed)$$
熵是真实概率本身的代价。
交叉熵是你的假设的代价。
KL 散度是浪费的部分，只有 $\assumed = \truth$ 时才是 0。
对数损失是同一种代价，只是逐行计算。</translation>
    </message>
    <message>
      <source>The lesson ends here. Three more steps answer how half a question can be asked.</source>
      <translation>课程到此结束。后面还有三步，回答怎样才能只问“半次”。</translation>
    </message>
    <message>
      <source>Appendix: half a question</source>
      <translation>附录：半次提问</translation>
    </message>
    <message>
      <source>This bag is hardly uncertain. How many questions does it take?</source>
      <translation>这个袋子几乎没什么不确定性。要问几次？</translation>
    </message>
    <message>
      <source>Still {best_questions}, though its entropy is {entropy} {unit}. Real questions are whole.</source>
      <translation>仍要问 {best_questions} 次，虽然它的熵只有 {entropy} {unit}。实际只能问整数次。</translation>
    </message>
    <message>
      <source>Appendix: several coins at once</source>
      <translation>附录：几枚硬币一起问</translation>
    </message>
    <message>
      <source>One coin takes {block_1} question, pairs take {block_2} each, and threes {block_3}. With $n$ coins the cost comes within $1/n$ of the entropy.</source>
      <translation>单独一枚要问 {block_1} 次，两枚一组每枚 {block_2} 次，三枚一组每枚 {block_3} 次。$n$ 枚一组时，代价与熵相差不到 $1/n$。</translation>
    </message>
    <message>
      <source>The cost does not fall steadily: a larger block is sometimes a little worse.</source>
      <translation>代价并非一路下降：更大的一组有时反而略差。</translation>
    </message>
    <message>
      <source>Appendix: a tree is not the formula</source>
      <translation>附录：树不等于公式</translation>
    </message>
    <message>
      <source>This tree asks {questions} question, while the cross entropy is {cross_entropy} {unit}. The two are sure to agree only when every $\assumed$ is a power of $1/2$.</source>
      <translation>这棵树只问 {questions} 次，而交叉熵是 {cross_entropy} {unit}。只有每个 $\assumed$ 都是 $1/2$ 的整数次幂时，两者才一定相等。</translation>
    </message>
    <message>
      <source>Why machines train with cross entropy</source>
      <translation>机器为什么用交叉熵来训练</translation>
    </message>
    <message>
      <source>Why not just count mistakes?</source>
      <translation>为什么不直接数错误？</translation>
    </message>
    <message>
      <source>It rains on 8 days in 10. You raise your forecast $\assumed$ from 0.6 to 0.8. Fewer mistakes?</source>
      <translation>10 天里有 8 天下雨。你把预报 $\assumed$ 从 0.6 调到 0.8，错误会变少吗？</translation>
    </message>
    <message>
      <source>No. The count of mistakes, the 0–1 loss, is flat, and shows no way to go. The cross entropy, or log loss, slopes.</source>
      <translation>不会。错误的次数，也就是 0–1 损失，是平的，指不出方向。交叉熵，也叫对数损失，却有坡度。</translation>
    </message>
    <message>
      <source>A forecast above 0.5 counts as saying “rain”. After the answer, drag the forecast from 0.6 to 0.8: the dashed line stands still, while the log loss falls.</source>
      <translation>预报高于 0.5 就算是说“会下雨”。揭晓后，把预报从 0.6 拖到 0.8：虚线不动，而对数损失在下降。</translation>
    </message>
    <message>
      <source>Which losses reward the truth?</source>
      <translation>哪些损失奖励说真话？</translation>
    </message>
    <message>
      <source>The absolute error is $|\assumed - y|$. The true chance is 0.8. Which forecast has the lowest average?</source>
      <translation>绝对误差是 $|\assumed - y|$。真实概率是 0.8，哪个预报的平均误差最低？</translation>
    </message>
    <message>
      <source>The absolute error $|\assumed - y|$ is lowest at {rival_best}: it pays you to exaggerate. The log loss is lowest at the truth, 0.8.</source>
      <translation>绝对误差 $|\assumed - y|$ 在 {rival_best} 处最低：它奖励夸大。对数损失则在真实值 0.8 处最低。</translation>
    </message>
    <message>
      <source>Take a vote first: most will say 0.8. The focal loss errs the other way, toward 0.5.</source>
      <translation>先请大家投票：多数人会说 0.8。焦点损失则偏向另一边，靠近 0.5。</translation>
    </message>
    <message>
      <source>Squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>And the squared error, $(\assumed - y)^2$? Where is its average lowest?</source>
      <translation>那么平方误差 $(\assumed - y)^2$ 呢？它的平均值在哪里最低？</translation>
    </message>
    <message>
      <source>$(\assumed - y)^2$ is lowest at {rival_best}: the truth. So two honest losses are left. Which is better to learn from?</source>
      <translation>$(\assumed - y)^2$ 在 {rival_best} 处最低，正是真实值。于是剩下两种诚实的损失。用哪一种来学习更好？</translation>
    </message>
    <message>
      <source>Forecasters know it as the Brier score. As a score it is sound. The rest of the lesson is about learning from it.</source>
      <translation>预报员称它为 Brier 分数。用来评分，它没有问题。这节课余下的部分讲的是用它来学习。</translation>
    </message>
    <message>
      <source>A model: the S-curve</source>
      <translation>一个模型：S 形曲线</translation>
    </message>
    <message>
      <source>Each dot is a real penguin. Its standardised mass $x$ gives a score, the logit $z = wx + b$. The curve turns that into a chance: $\assumed = \sigma(z) = 1/(1 + e^{-z})$.</source>
      <translation>每个点是一只真实的企鹅。标准化的体重 $x$ 给出一个分数，即 logit $z = wx + b$。曲线再把它变成概率：$\assumed = \sigma(z) = 1/(1 + e^{-z})$。</translation>
    </message>
    <message>
      <source>Move each slider once: w sets the steepness, and b shifts the curve. Here x is the mass less its mean, over its standard deviation. The 274 penguins were weighed near Palmer Station, Antarctica (Horst, Hill and Gorman).</source>
      <translation>把两个滑块各拖一次：w 决定陡度，b 平移曲线。这里的 x 是体重减去平均值，再除以标准差。这 274 只企鹅是在南极帕默站附近称量的（Horst、Hill 和 Gorman）。</translation>
    </message>
    <message>
      <source>The loss: fit it by hand</source>
      <translation>损失：动手拟合</translation>
    </message>
    <message>
      <source>A Gentoo costs $-\log \assumed$, and an Adelie $-\log (1 - \assumed)$. The loss $L$ is their mean: {loss} {unit}. How low can you get it?</source>
      <translation>一只巴布亚企鹅的代价是 $-\log \assumed$，阿德利企鹅是 $-\log (1 - \assumed)$。损失 $L$ 是它们的平均值：{loss} {unit}。你能把它降到多低？</translation>
    </message>
    <message>
      <source>Let the room call out directions. The least possible is 0.269 bits, at w = 5.20 and b = −0.58; M jumps there. Point out that the dearest penguins are those far on the wrong side.</source>
      <translation>让大家喊出方向。最低是 0.269 比特，在 w = 5.20、b = −0.58 处；按 M 可直接跳到那里。请指出：代价最高的，是错得最远的那些企鹅。</translation>
    </message>
    <message>
      <source>Gradient descent: step downhill</source>
      <translation>梯度下降：往低处走一步</translation>
    </message>
    <message>
      <source>A machine feels only the ground under its feet. It steps downhill, further where it is steeper: $w \leftarrow w - \text{rate} \times \partial L / \partial w$.</source>
      <translation>机器只能感觉到脚下的地面。它往低处走，越陡步子越大：$w \leftarrow w - \text{学习率} \times \partial L / \partial w$。</translation>
    </message>
    <message>
      <source>The hill is the loss for every slope w, and the ball is this curve. Press Step three or four times, and have the room watch both. The intercept b moves by the same rule.</source>
      <translation>山坡是每个斜率 w 对应的损失，小球就是当前这条曲线。按三四次“单步”，让大家同时看两边。截距 b 按同样的规则移动。</translation>
    </message>
    <message>
      <source>After {step} training steps the loss is {loss} {unit}, and {accuracy} of the penguins are right. Nobody told it where to go.</source>
      <translation>训练 {step} 步后，损失是 {loss} {unit}，{accuracy} 的企鹅判断正确。没有人告诉它该往哪里走。</translation>
    </message>
    <message>
      <source>The steps shrink by themselves as the ground levels out. A large network is trained in the same way, with more sliders.</source>
      <translation>地面越平，步子自然越小。大型神经网络也是这样训练的，只是滑块更多。</translation>
    </message>
    <message>
      <source>The race</source>
      <translation>赛跑</translation>
    </message>
    <message>
      <source>This curve is sure and wrong. One copy learns from log loss, and one from squared error. Who wins?</source>
      <translation>这条曲线既自信又错误。一份用对数损失来学，另一份用平方误差来学。谁会赢？</translation>
    </message>
    <message>
      <source>Same penguins, same start, same rate. Take a vote: log loss, squared error, or a tie. The next step runs the race.</source>
      <translation>同样的企鹅，同样的起点，同样的学习率。请投票：对数损失、平方误差，还是平局。下一步开始赛跑。</translation>
    </message>
    <message>
      <source>After {step} training steps, log loss has {accuracy} right, and squared error {rival_accuracy}.</source>
      <translation>训练 {step} 步后，对数损失答对 {accuracy}，平方误差答对 {rival_accuracy}。</translation>
    </message>
    <message>
      <source>Log loss passes 85% at step 10. Rewind and Run show it again. Ask why the dashed curve hardly moves, though it could hardly be more wrong.</source>
      <translation>对数损失在第 10 步超过 85%。用“回到起点”和“运行”可以再看一遍。问问大家：虚线明明错得不能再错，为什么几乎不动？</translation>
    </message>
    <message>
      <source>Why: how hard a row pushes</source>
      <translation>原因：每一行推得多用力</translation>
    </message>
    <message>
      <source>Each penguin pushes the curve toward its own label. Which penguins should push hardest?</source>
      <translation>每只企鹅都把曲线推向自己的标签。哪些企鹅应该推得最用力？</translation>
    </message>
    <message>
      <source>Log loss pushes with $|\assumed - y|$: the more wrong, the harder. Squared error multiplies that by $2\assumed(1 - \assumed)$, which is near 0 when the curve is sure.</source>
      <translation>对数损失的推力是 $|\assumed - y|$：错得越多，推得越猛。平方误差还要乘上 $2\assumed(1 - \assumed)$，曲线很自信时它接近 0。</translation>
    </message>
    <message>
      <source>The discs are the same penguins on both lines, at the start of the race. Nearly all are on the left: sure and wrong. Press Run: log loss sweeps its rows to the right, and the others stay.</source>
      <translation>两条线上的圆是同一批企鹅，处在赛跑的起点。它们几乎都在左边：自信却错误。按“运行”：对数损失把自己的行推到右边，另一批留在原地。</translation>
    </message>
    <message>
      <source>A bowl and a plateau</source>
      <translation>碗与高原</translation>
    </message>
    <message>
      <source>Log loss keeps rising, so there is always a way down. Squared error cannot pass 1, so it levels off: a faint slope, a tiny step.</source>
      <translation>对数损失一直升高，所以总有下坡路。平方误差不会超过 1，于是变平了：坡度很小，步子就很小。</translation>
    </message>
    <message>
      <source>This is the same race, seen on each loss's own ground. Click on a hill to start elsewhere, and press Run. From w = −12, squared error is still stuck after 20,000 steps.</source>
      <translation>这是同一场赛跑，画在各自的地形上。点击山坡可以换个起点，再按“运行”。从 w = −12 出发，平方误差走 20,000 步仍然卡着。</translation>
    </message>
    <message>
      <source>To be fair</source>
      <translation>公平地说</translation>
    </message>
    <message>
      <source>Squared error does get there, some 200 steps later. From a neutral start, it does about as well as log loss.</source>
      <translation>平方误差最终也能到达，只是晚了大约 200 步。从中立的起点出发，它和对数损失差不多。</translation>
    </message>
    <message>
      <source>It passes 85% at step 215, or at step 56 with a rate of 4. But a model with many outputs is always sure and wrong about some rows, and those are the ones that it most needs to learn from.</source>
      <translation>它在第 215 步超过 85%；学习率为 4 时是第 56 步。但是输出很多的模型，总会在某些行上自信却错误，而那正是它最需要学习的行。</translation>
    </message>
    <message>
      <source>The price: five wrong labels</source>
      <translation>代价：五个错误的标签</translation>
    </message>
    <message>
      <source>Someone files the five heaviest Gentoos as Adelies. Which loss is misled more?</source>
      <translation>有人把最重的五只巴布亚企鹅记成了阿德利企鹅。哪种损失受的误导更大？</translation>
    </message>
    <message>
      <source>Log loss, whose push never fades: its best slope drops from 5.20 to {slope}. Squared error all but ignores them: its slope goes from 4.44 to {rival_slope}.</source>
      <translation>对数损失：它的推力从不消退，五行数据就把最优斜率从 5.20 压到 {slope}。平方误差几乎不理会：从 4.44 到 {rival_slope}。</translation>
    </message>
    <message>
      <source>The five are ringed, at the lower right. It is the same property that won the race: log loss cannot tell a wrong model from a wrong label. Click a ringed dot to put it right.</source>
      <translation>这五只带有圆圈，在右下方。赢得赛跑靠的正是同一个性质：对数损失分不清是模型错了还是标签错了。点击带圈的点可以把它改回来。</translation>
    </message>
    <message>
      <source>A decision tree is the coin game again</source>
      <translation>决策树：又是猜硬币的游戏</translation>
    </message>
    <message>
      <source>Each leaf assumes its own share of Gentoos. The gain is $H_\text{before} - H_\text{after}$: here {gain} {unit}. Can you find a better question?</source>
      <translation>每片叶子假设的概率，就是其中巴布亚企鹅的比例。增益是 $H_\text{之前} - H_\text{之后}$：这里是 {gain} {unit}。你能找到更好的问题吗？</translation>
    </message>
    <message>
      <source>A leaf is a bag of two colours, and the tree's cross entropy is the mean entropy of its leaves. Drag the threshold as the room directs, and watch the pies grow purer.</source>
      <translation>一片叶子就是装着两种颜色的袋子，树的交叉熵是各片叶子熵的平均值。按大家的指挥拖动阈值，看饼图变得越来越纯。</translation>
    </message>
    <message>
      <source>The best question</source>
      <translation>最好的问题</translation>
    </message>
    <message>
      <source>Try every place, and keep the lowest cross entropy. “Heavier than {threshold} g?” gains {gain} {unit}, and gets {accuracy} right.</source>
      <translation>把每个位置都试一遍，留下交叉熵最低的。“重于 {threshold} g？”的增益是 {gain} {unit}，答对 {accuracy}。</translation>
    </message>
    <message>
      <source>This is how trees are grown. Press Best twice for two more questions: the cross entropy falls from 0.407 to 0.258 bits, while the accuracy stays at 92%. Counting mistakes could not have found them.</source>
      <translation>决策树就是这样长出来的。按两次“最优”再加两个问题：交叉熵从 0.407 降到 0.258 比特，而准确率一直是 92%。光数错误是找不到它们的。</translation>
    </message>
    <message>
      <source>Four reasons:
• It has a slope, where counting mistakes has none.
• It rewards telling the truth.
• It pushes hardest where the model is most wrong.
• For an S-curve it is one bowl, with no plateau.

The price: a few wrong labels pull it far.</source>
      <translation>四条理由：
• 它有坡度，而数错误没有。
• 它奖励说真话。
• 模型错得越厉害，它推得越用力。
• 对 S 形曲线，它是一只碗，没有高原。

代价：几个错误的标签就能把它拉得很远。</translation>
    </message>
    <message>
      <source>Ask for each reason before showing this. To go further, open a table of your own in the Train view.</source>
      <translation>先请大家说出每条理由，再显示这一页。想继续探索，可以在“训练”视图中打开自己的表格。</translation>
    </message>
    <message>
      <source>A and B give the chance p̂ of rain on ten days; y = 1 where it rained. A is always fairly sure, and B almost certain. Each is right on eight days. Who is better? Keep your answer: we need a fair score first.</source>
      <translation>A 和 B 预报十天里每天下雨的概率 p̂，下了雨记作 y = 1。A 总是比较有把握，B 则几乎完全肯定。两人都报对了八天，谁更好？先记住你的答案：我们得先找到一种公平的评分方法。</translation>
    </message>
    <message>
      <source>I draw a coin from this bag and hide it. You may ask yes/no questions. How many do you need to find its colour?</source>
      <translation>我从袋子里抽一枚硬币藏起来，你只能问是非问题。要问几次才能知道它的颜色？</translation>
    </message>
    <message>
      <source>Halve the colours, then halve them again: {best_questions} questions, whichever coin I drew. A strategy is a tree of questions.</source>
      <translation>先排除一半颜色，再排除一半：不管抽到哪一枚，都是问 {best_questions} 次。一种策略就是一棵问题树。</translation>
    </message>
    <message>
      <source>In this bag, half the coins are blue. Can you now do better on average?</source>
      <translation>这个袋子里，一半硬币是蓝色的。平均来说，现在能少问几次吗？</translation>
    </message>
    <message>
      <source>Ask about blue first, and half the time you are done at once. Rare colours take longer, but they rarely come: {best_questions} questions on average.</source>
      <translation>先问是不是蓝色，有一半的时候一次就问出来了。少见的颜色要多问几次，但它们很少出现：平均只要问 {best_questions} 次。</translation>
    </message>
    <message>
      <source>And if every coin is blue?</source>
      <translation>如果硬币全是蓝色的呢？</translation>
    </message>
    <message>
      <source>{best_questions} questions, provided that you know it is all blue. The less uncertainty, the fewer questions.</source>
      <translation>问 {best_questions} 次就够了，前提是你知道全是蓝色。不确定性越小，要问的就越少。</translation>
    </message>
    <message>
      <source>Eight colours, all equally common: twice as many as we began with. Twice as many questions?</source>
      <translation>八种颜色，概率相同。颜色比开始时多了一倍，提问也要多一倍吗？</translation>
    </message>
    <message>
      <source>Only {best_questions}. Each time a colour's chance halves, it takes one question more. Counting halvings is what a logarithm does: a colour of chance p deserves log₂(1/p) questions.</source>
      <translation>只要 {best_questions} 次。概率每减半，就多问一次。对数算的正是“减半了几次”：概率为 p 的颜色，应当问 log₂(1/p) 次。</translation>
    </message>
    <message>
      <source>Make each colour as wide as it is common, and as high as its number of questions. The whole area, {best_questions}, is the best possible average: the entropy, H(p) = Σ p log₂(1/p). One yes/no question is one bit.</source>
      <translation>给每种颜色画一个矩形：宽是它的概率，高是它的提问数。总面积 {best_questions} 就是最优的平均值，叫作熵：H(p) = Σ p log₂(1/p)。一个是非问题就是一比特。</translation>
    </message>
    <message>
      <source>Try it. {drawn} drawn coins took {best_sample_mean} questions each. A sample can land a little above or below, but in the long run it settles on {best_questions}.</source>
      <translation>来试一试。抽了 {drawn} 枚硬币，平均每枚问了 {best_sample_mean} 次。样本均值可能略高或略低，但长期来看会稳定在 {best_questions}。</translation>
    </message>
    <message>
      <source>The bag is lopsided, p, but you assume that all colours are equally common, p̂, and ask accordingly. What does that cost?</source>
      <translation>袋子其实是不均匀的（p），你却假设各种颜色等概率（p̂），并照此提问。代价是多少？</translation>
    </message>
    <message>
      <source>{questions} questions in place of {best_questions}. This is the cross entropy: the average under a strategy that was made for the wrong bag. The waste on top is called KL.</source>
      <translation>要问 {questions} 次，而不是 {best_questions} 次。这就是交叉熵：用了为另一个袋子设计的策略时，平均要问的次数。多出来的浪费叫作 KL 散度。</translation>
    </message>
    <message>
      <source>H(p, p̂) = Σ p log₂(1/p̂). The true p says how often a colour comes, so it sets the widths. The assumed p̂ shapes your questions, so it goes inside the logarithm and sets the heights.</source>
      <translation>H(p, p̂) = Σ p log₂(1/p̂)。真实概率 p 决定一种颜色出现得多频繁，所以它是宽度。假设概率 p̂ 决定你怎么提问，所以它写在对数里面，决定高度。</translation>
    </message>
    <message>
      <source>Now the other way round: the even bag, with the lopsided bag's strategy. Does the clever tree still help?</source>
      <translation>现在反过来：袋子是均匀的，却用不均匀袋子的策略。那棵巧妙的树还管用吗？</translation>
    </message>
    <message>
      <source>It hurts: {questions} in place of {best_questions}. No tree is good in itself. A tree is good for a bag.</source>
      <translation>反而更差：要问 {questions} 次，而不是 {best_questions} 次。树本身无所谓好坏，要看它用在哪个袋子上。</translation>
    </message>
    <message>
      <source>Every tree is an assumption: p̂ halves with each level down, to 1/2, 1/4, 1/8. The one on show asks about a rare colour first. How costly is it?</source>
      <translation>每棵树都是一种假设：每往下一层，p̂ 就减半，依次是 1/2、1/4、1/8。图中这棵树先问一种少见的颜色，它的代价有多大？</translation>
    </message>
    <message>
      <source>{cross_entropy} = {entropy} + {kl_divergence}. The floor is the entropy, which no strategy avoids. The cap is the waste of a wrong assumption: the KL divergence.</source>
      <translation>{cross_entropy} = {entropy} + {kl_divergence}。下面一段是熵，任何策略都省不掉。上面多出的一段是假设错误造成的浪费：KL 散度。</translation>
    </message>
    <message>
      <source>Real questions are whole, so the best tree can exceed the entropy, though by less than one question. This bag is hardly uncertain, and still takes {best_questions}. How could you ask half a question?</source>
      <translation>实际只能问整数次，所以最优的树也可能比熵多问，但多不到一次。这个袋子几乎没什么不确定性，却仍要问 {best_questions} 次。怎样才能只问“半次”？</translation>
    </message>
    <message>
      <source>Ask about several coins at once. One coin takes {block_1} question, pairs take {block_2} each, and threes {block_3}. With n coins the cost comes within 1/n of the entropy, though not steadily.</source>
      <translation>把几枚硬币合在一起问。单独一枚要问 {block_1} 次，两枚一组每枚 {block_2} 次，三枚一组每枚 {block_3} 次。n 枚一组时，代价与熵相差不到 1/n，但并非一路下降。</translation>
    </message>
    <message>
      <source>So take care. The tree for this very wrong assumption still asks {questions} question, while the cross entropy is {cross_entropy} {unit}. The two are sure to agree only when every p̂ is a power of 1/2.</source>
      <translation>所以要注意：按这个错得离谱的假设建的树，也还是只问 {questions} 次，而交叉熵是 {cross_entropy} {unit}。只有当每个 p̂ 都是 1/2 的整数次幂时，两者才一定相等。</translation>
    </message>
    <message>
      <source>From here on there are two outcomes, as for a tossed coin. y = 1 comes with true chance p = {truth}. Which p̂ costs least on average? Is it best to be certain of the likelier outcome?</source>
      <translation>下面只看两种结果，就像抛硬币。y = 1 的真实概率为 p = {truth}。p̂ 取多少，平均代价最小？认定更可能的那种结果，是不是最好？</translation>
    </message>
    <message>
      <source>Assuming {assumed} costs {cross_entropy} {unit}. Drag p̂, and make the right-hand bar as low as you can.</source>
      <translation>假设为 {assumed}，代价是 {cross_entropy} {unit}。拖动 p̂，让最右边的柱子尽量低。</translation>
    </message>
    <message>
      <source>The dashed curve is the average cost of every p̂, and is lowest at the truth. At p̂ = {assumed} it is {cross_entropy} {unit}, and KL is {kl_divergence}. Even a perfect assumption pays the entropy.</source>
      <translation>虚线是每个 p̂ 的平均代价，它在真实概率处最低。p̂ = {assumed} 时，代价是 {cross_entropy} {unit}，KL 散度是 {kl_divergence}。即使假设完全正确，也要付出熵这份代价。</translation>
    </message>
    <message>
      <source>Being too sure is expensive: p̂ = {assumed} costs {cross_entropy} {unit}. You gain very little when you are right, and lose a great deal when you are wrong.</source>
      <translation>过于肯定，代价很高：p̂ = {assumed} 的代价是 {cross_entropy} {unit}。猜对时省不了多少，猜错时却损失惨重。</translation>
    </message>
    <message>
      <source>Rule out something that does happen, and no number of questions finds it: the cost is {cross_entropy}. Certainty is safe only if the other outcome really never comes.</source>
      <translation>排除了确实会发生的事，问多少次也问不出来，代价是 {cross_entropy}。只有另一种结果真的从不出现，完全肯定才是安全的。</translation>
    </message>
    <message>
      <source>Is KL a distance? Take a fair coin, and be almost certain about it. That wastes {kl_divergence} {unit}.</source>
      <translation>KL 散度是距离吗？拿一枚公平硬币，却几乎认定它会出某一面。这样会浪费 {kl_divergence} {unit}。</translation>
    </message>
    <message>
      <source>Now swap them: an almost certain coin, which you take to be fair. Is the waste the same?</source>
      <translation>现在交换一下：硬币几乎总出某一面，你却以为它是公平的。浪费还一样多吗？</translation>
    </message>
    <message>
      <source>No: {kl_divergence} {unit}. It matters which one is the truth, so KL is no distance.</source>
      <translation>不一样：是 {kl_divergence} {unit}。哪一个是真实概率会影响结果，所以 KL 散度不是距离。</translation>
    </message>
    <message>
      <source>A learner never sees p. It sees coins, and after each handful it moves p̂ a little way downhill. This one starts at p̂ = {assumed}, and pays {cross_entropy} {unit}.</source>
      <translation>模型看不到 p，只能看到硬币。每看一把硬币，它就把 p̂ 往下坡挪一点。这个模型从 p̂ = {assumed} 出发，代价是 {cross_entropy} {unit}。</translation>
    </message>
    <message>
      <source>It has rolled down to p̂ = {assumed}, and pays {cross_entropy} {unit} against a floor of {entropy}. The lowest cross entropy is at the truth. That is why learning minimises it.</source>
      <translation>它下坡到了 p̂ = {assumed}，代价是 {cross_entropy} {unit}，下限是 {entropy}。交叉熵在真实概率处最低，所以学习要把它最小化。</translation>
    </message>
    <message>
      <source>In a data set, each row has a label y, so its truth is 0 or 1. The formula's factors become y and 1 − y, and switch one of its two terms off. Only one curve counts: blue where y = 1, and red where y = 0.</source>
      <translation>数据集的每一行都有标签 y，所以它的真实概率不是 0 就是 1。公式里的系数变成 y 和 1 − y，两项中总有一项为零。这时只有一条曲线起作用：y = 1 看蓝线，y = 0 看红线。</translation>
    </message>
    <message>
      <source>Machine learning uses natural logarithms, whose unit is the nat. Every cost is multiplied by ln 2, and nothing else changes: the picture is the same.</source>
      <translation>机器学习用自然对数，单位是奈特。所有代价都乘以 ln 2，别的什么都没变：图还是同一张图。</translation>
    </message>
    <message>
      <source>Three coins, and a prediction for each. How likely did the predictions make what really happened?</source>
      <translation>三枚硬币，各有一个预测。按照这些预测，出现这组实际结果的概率有多大？</translation>
    </message>
    <message>
      <source>The likelihood is {likelihood}. Its negative logarithm, per row, is the log loss: {loss} {unit}. Raising the likelihood and lowering the cross entropy are one thing.</source>
      <translation>似然是 {likelihood}。取负对数，再按行平均，就是对数损失：{loss} {unit}。提高似然和降低交叉熵是同一回事。</translation>
    </message>
    <message>
      <source>Predictions that are certain and right have likelihood {likelihood}, and a loss of exactly {loss}.</source>
      <translation>完全肯定而且正确的预测，似然为 {likelihood}，损失恰好是 {loss}。</translation>
    </message>
    <message>
      <source>Back to our forecasters, who were each right on eight days in ten. Now, who is better?</source>
      <translation>回到那两位预报员：十天里，两人都报对了八天。现在你说，谁更好？</translation>
    </message>
    <message>
      <source>The modest A: {loss} {unit} against {rival_loss}. That means that A typically gave {typical} to what happened. The confident B does worse than the base rate, always saying fifty-fifty, which costs {base_rate_loss}.</source>
      <translation>是谨慎的 A：损失 {loss} {unit}，而 B 是 {rival_loss}。也就是说，A 通常给实际发生的结果 {typical} 的概率。自信的 B 还不如基准率，即每天都报“五五开”，那样的损失也只有 {base_rate_loss}。</translation>
    </message>
    <message>
      <source>Say that B's forecasts are yours. A temperature of {temperature} softens them, and the loss is {loss}. Move it, and accuracy stays at {accuracy}. Accuracy counts mistakes; log loss also asks how sure you were.</source>
      <translation>假设 B 的预报是你做的。用温度 {temperature} 把它们放缓和，损失就是 {loss}。拖动温度，准确率始终是 {accuracy}。准确率只数错了几次，对数损失还要看你当时有多肯定。</translation>
    </message>
    <message>
      <source>To sum up: the entropy is what the truth costs, the cross entropy is what your assumption costs, and KL is the difference. Log loss is that same cost, paid row by row. That ends the lesson: now explore.</source>
      <translation>总结一下：熵是知道真实概率时的代价，交叉熵是按你的假设付出的代价，两者之差是 KL 散度。对数损失就是逐行付出的同一种代价。课程到此结束，请自由探索。</translation>
    </message>
  </context>
</TS>
