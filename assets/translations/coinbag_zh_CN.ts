<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>coinbag</name>
    <message>
      <source> or </source>
      <translation>或</translation>
    </message>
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
      <source>&amp;First Step</source>
      <translation>回到第一步(&amp;F)</translation>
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
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>(95%: {low} to {high})</source>
      <translation>（95%：{low} 至 {high}）</translation>
    </message>
    <message>
      <source>(now {value})</source>
      <translation>（现在 {value}）</translation>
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
      <source>--rival-from and the flags for reading need a table. Give it with --from.</source>
      <translation>--rival-from 和读取表格的选项需要一个表格。请用 --from 指定。</translation>
    </message>
    <message>
      <source>--rival-scale needs a rival: a second file, or --rival.</source>
      <translation>--rival-scale 需要有对比模型：第二个文件，或 --rival。</translation>
    </message>
    <message>
      <source>--temperature takes 0.01 to 100.</source>
      <translation>--temperature 的范围是 0.01 到 100。</translation>
    </message>
    <message>
      <source>--window must be 2 or more.</source>
      <translation>--window 至少是 2。</translation>
    </message>
    <message>
      <source>--write takes 0 to {most}.</source>
      <translation>--write 的范围是 0 到 {most}。</translation>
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
      <translation>1 个样本</translation>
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
      <source>A Guess</source>
      <translation>猜的</translation>
    </message>
    <message>
      <source>A Language Model (DistilGPT2)</source>
      <translation>语言模型（DistilGPT2）</translation>
    </message>
    <message>
      <source>A Language Model's Loss</source>
      <translation>语言模型的损失</translation>
    </message>
    <message>
      <source>A Neural Model (DistilGPT2)</source>
      <translation>神经网络模型（DistilGPT2）</translation>
    </message>
    <message>
      <source>A New Sentence</source>
      <translation>一个新句子</translation>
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
      <source>A Sentence That It Has Memorised</source>
      <translation>模型背过的句子</translation>
    </message>
    <message>
      <source>A Sentence in Chinese</source>
      <translation>一句中文</translation>
    </message>
    <message>
      <source>A Smoothed Label</source>
      <translation>平滑后的标签</translation>
    </message>
    <message>
      <source>A Teacher's Soft Label</source>
      <translation>教师模型的软标签</translation>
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
      <source>A bound for the student to reach</source>
      <translation>让学生去达到的界限</translation>
    </message>
    <message>
      <source>A bound is at most {most} in size.</source>
      <translation>界限的绝对值不能超过 {most}。</translation>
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
      <source>A goal has one bound: either “at_most” or “at_least”.</source>
      <translation>一个目标只有一个界限：“at_most”或“at_least”。</translation>
    </message>
    <message>
      <source>A goal shows its target and notices when it is reached. It never blocks Next.</source>
      <translation>目标会显示要达到的值，并在达到时给出提示。它不会妨碍进入下一步。</translation>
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
      <source>A lesson or a picture carries a training text of up to {most} KB, but this one has {size} KB.</source>
      <translation>课程或图片最多能保存 {most} KB 的训练文本，而这份有 {size} KB。</translation>
    </message>
    <message>
      <source>A lesson or a picture carries up to {most} rows, but this one shows {rows}.</source>
      <translation>课程或图片最多附带 {most} 个样本，但这里有 {rows} 个。</translation>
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
      <source>A logit lies between −1,000,000 and 1,000,000.</source>
      <translation>logit 须在 −1,000,000 到 1,000,000 之间。</translation>
    </message>
    <message>
      <source>A loss is that of what happened already, so it takes no labels.</source>
      <translation>损失本来就是针对实际结果的，因此不需要标签。</translation>
    </message>
    <message>
      <source>A model is trained on features and labels, not on predictions or weights.</source>
      <translation>训练模型用的是特征和标签，不是预测或权重。</translation>
    </message>
    <message>
      <source>A model's Hugging Face name, or its folder.
A name may be downloaded, which can take hundreds of megabytes.
Your text stays on this computer.</source>
      <translation>请输入模型在 Hugging Face 上的名称，或它的文件夹。
输入名称时可能会下载模型，大小可达数百 MB。
你的文本不会离开这台电脑。</translation>
    </message>
    <message>
      <source>A name is one line of up to {most} characters.</source>
      <translation>名称只能有一行，最多 {most} 个字符。</translation>
    </message>
    <message>
      <source>A number from 0 to 10. At 0 the model goes by plain counts.</source>
      <translation>0 到 10 之间的数。为 0 时，模型完全按计数来。</translation>
    </message>
    <message>
      <source>A number from 0.01 to 100.</source>
      <translation>0.01 到 100 之间的数。</translation>
    </message>
    <message>
      <source>A page of your own PDF, or a picture</source>
      <translation>你自己的 PDF 中的一页，或一张图片</translation>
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
      <source>A row has a prediction for each of {count} classes, so none is the positive one.</source>
      <translation>每个样本对 {count} 个类别各有一个预测，因此没有正类。</translation>
    </message>
    <message>
      <source>A row has {count} predictions, but {named} classes are named.</source>
      <translation>每个样本有 {count} 个预测，却给出了 {named} 个类别。</translation>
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
      <source>A share of {share} costs {cost} {unit}.</source>
      <translation>份额为 {share} 时，代价是 {cost} {unit}。</translation>
    </message>
    <message>
      <source>A sheet reaches to cell {cell}, past the limit of {most} cells. Delete the cells beyond the table, or save it as CSV.</source>
      <translation>工作表延伸到单元格 {cell}，超过了 {most} 个单元格的上限。请删除表格以外的单元格，或另存为 CSV。</translation>
    </message>
    <message>
      <source>A single prediction takes two classes, of which the second is the positive one.</source>
      <translation>单列预测对应两个类别，其中第二个是正类。</translation>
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
      <translation>只给出实际结果概率的表格，每个样本应有一个预测，标签都是 1。</translation>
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
      <source>A token has no log-probability, so this text's whole cost is unknown. Open the file in Predictions.</source>
      <translation>有一个词元没有对数概率，因此无法得知整段文本的代价。请在“预测”视图中打开。</translation>
    </message>
    <message>
      <source>A token's alternatives</source>
      <translation>词元的候选项</translation>
    </message>
    <message>
      <source>A token's logit in “{column}” gives no probability without the other tokens' logits. Save its log-probability.</source>
      <translation>没有其他词元的 logit，“{column}”中单个词元的 logit 得不出概率。请保存它的对数概率。</translation>
    </message>
    <message>
      <source>A view's own flags, --panel and --film need one scene. Pick it with --step.</source>
      <translation>视图自己的选项、--panel 和 --film 只用于一个场景。请用 --step 选定。</translation>
    </message>
    <message>
      <source>A whole number from 0 to 6.</source>
      <translation>0 到 6 之间的整数。</translation>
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
      <source>Accuracy</source>
      <translation>准确率</translation>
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
      <source>Add Choice</source>
      <translation>添加选项</translation>
    </message>
    <message>
      <source>Add Row</source>
      <translation>添加样本</translation>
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
      <source>Add a Class</source>
      <translation>添加类别</translation>
    </message>
    <message>
      <source>Add a Colour</source>
      <translation>添加颜色</translation>
    </message>
    <message>
      <source>Add a class after the last, up to eight</source>
      <translation>在末尾添加一个类别，最多八个</translation>
    </message>
    <message>
      <source>Add a copy of the selected row</source>
      <translation>添加选中样本的副本</translation>
    </message>
    <message>
      <source>Add a row at the end</source>
      <translation>在末尾添加一个样本</translation>
    </message>
    <message>
      <source>Add the same to every logit: no share moves, and nor does the loss</source>
      <translation>给每个 logit 加上同一个数：各类的份额和损失都不变</translation>
    </message>
    <message>
      <source>Add the scene on show as a new step</source>
      <translation>把当前场景添加为新步骤</translation>
    </message>
    <message>
      <source>Add to Every Logit</source>
      <translation>给每个 logit 加上</translation>
    </message>
    <message>
      <source>Adelie</source>
      <translation>阿德利企鹅</translation>
    </message>
    <message>
      <source>After “{context}”</source>
      <translation>“{context}”之后</translation>
    </message>
    <message>
      <source>All blue, and you know it</source>
      <translation>已知全是蓝色</translation>
    </message>
    <message>
      <source>All of the view's controls</source>
      <translation>这个视图的全部控件</translation>
    </message>
    <message>
      <source>All rows have one label, so there is nothing to tell apart.</source>
      <translation>所有样本的标签都相同，没有什么可区分的。</translation>
    </message>
    <message>
      <source>All the keys</source>
      <translation>全部按键</translation>
    </message>
    <message>
      <source>All the others together had a chance of {chance}.</source>
      <translation>其余所有可能加起来，概率是 {chance}。</translation>
    </message>
    <message>
      <source>Alternatives</source>
      <translation>候选项</translation>
    </message>
    <message>
      <source>An answer to offer</source>
      <translation>供选择的一个答案</translation>
    </message>
    <message>
      <source>An empty text costs nothing.</source>
      <translation>空文本没有任何代价。</translation>
    </message>
    <message>
      <source>An outlier lies so far off that the best curve cannot be computed.</source>
      <translation>有一个离群值太远，无法算出最优曲线。</translation>
    </message>
    <message>
      <source>Another Pair of Species</source>
      <translation>另外两个物种</translation>
    </message>
    <message>
      <source>Another Sample</source>
      <translation>换一批样本</translation>
    </message>
    <message>
      <source>Another column to learn from</source>
      <translation>用于学习的另一列</translation>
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
      <source>Anyone who gets the picture can then read the rows or the text that you loaded</source>
      <translation>拿到图片的人都能读取你载入的样本或文本</translation>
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
      <source>Ask the question with the highest information gain: it lowers the loss most</source>
      <translation>提出信息增益最大的问题：它让损失降得最多</translation>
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
      <source>Assume Another Bag</source>
      <translation>假设另一个袋子</translation>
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
      <translation>最优时，对数损失的斜率是 {slope}，在 {rows} 个样本上的准确率是 {accuracy}。对平方误差来说，越陡越好。</translation>
    </message>
    <message>
      <source>At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right; squared error has {rival_slope} and {rival_accuracy}.</source>
      <translation>最优时，对数损失的斜率是 {slope}，在 {rows} 个样本上的准确率是 {accuracy}；平方误差分别是 {rival_slope} 和 {rival_accuracy}。</translation>
    </message>
    <message>
      <source>At step {step}, log loss has {accuracy} of {rows} rows right, and squared error {rival_accuracy}.</source>
      <translation>第 {step} 步，在 {rows} 个样本上，对数损失的准确率是 {accuracy}，平方误差是 {rival_accuracy}。</translation>
    </message>
    <message>
      <source>At step {step}, the curve gets {accuracy} of {rows} rows right.</source>
      <translation>第 {step} 步，曲线在 {rows} 个样本上的准确率是 {accuracy}。</translation>
    </message>
    <message>
      <source>At step {step}, the validation loss is the lowest so far, and the validation accuracy is {validation_accuracy}.</source>
      <translation>第 {step} 步的验证损失是迄今最低的，验证准确率为 {validation_accuracy}。</translation>
    </message>
    <message>
      <source>At step {step}, the validation loss is within 10% of its lowest, and the validation accuracy is {validation_accuracy}.</source>
      <translation>第 {step} 步的验证损失比最低点高出不到 10%，验证准确率为 {validation_accuracy}。</translation>
    </message>
    <message>
      <source>At the learning rate {rate}, a step overshoots and the training loss rises. The run needs a lower rate.</source>
      <translation>学习率为 {rate} 时，步子迈过了头，训练损失不降反升。需要调低学习率。</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>文本开头</translation>
    </message>
    <message>
      <source>Average cost</source>
      <translation>平均代价</translation>
    </message>
    <message>
      <source>B's prediction of row {row}</source>
      <translation>B 对样本 {row} 的预测</translation>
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
      <source>Before Training</source>
      <translation>训练之前</translation>
    </message>
    <message>
      <source>Before training, every class gets the same probability, so every row costs {validation_loss} {unit}.</source>
      <translation>训练之前，各类别的概率相同，所以每个样本的代价都是 {validation_loss} {unit}。</translation>
    </message>
    <message>
      <source>Before: entropy {entropy}, cross entropy {cross}, KL {excess}</source>
      <translation>之前：熵 {entropy}，交叉熵 {cross}，KL {excess}</translation>
    </message>
    <message>
      <source>Below 1 the model favours its likeliest characters; above 1 it takes more risks</source>
      <translation>低于 1 时，模型偏爱最可能的字符；高于 1 时，它更敢冒险</translation>
    </message>
    <message>
      <source>Best Fit</source>
      <translation>最优拟合</translation>
    </message>
    <message>
      <source>Best Place</source>
      <translation>最优位置</translation>
    </message>
    <message>
      <source>Best Question</source>
      <translation>最优问题</translation>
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
      <source>Better models pay less</source>
      <translation>模型越好，付出越少</translation>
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
      <translation>两种损失都从这条曲线出发，它在 {rows} 个样本上的准确率是 {accuracy}。</translation>
    </message>
    <message>
      <source>Both losses start from this curve. Which will learn faster?</source>
      <translation>两种损失都从这条曲线出发。哪一种学得更快？</translation>
    </message>
    <message>
      <source>Both models' columns are named after another label than “{positive}”.</source>
      <translation>两个模型的列名所指的标签都不是“{positive}”。</translation>
    </message>
    <message>
      <source>Bound</source>
      <translation>界限</translation>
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
      <source>Bundled Training Text</source>
      <translation>内置的训练文本</translation>
    </message>
    <message>
      <source>Call the classes by names of your own</source>
      <translation>给各类别起自己的名字</translation>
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
      <source>Cannot get {model}: check its name and your connection, or give a folder that holds the model.</source>
      <translation>无法获取 {model}：请检查名称和网络连接，或者给出存放模型的文件夹。</translation>
    </message>
    <message>
      <source>Cannot load {model}: {cause}</source>
      <translation>无法加载 {model}：{cause}</translation>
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
      <source>Certain</source>
      <translation>必然事件</translation>
    </message>
    <message>
      <source>Cheaper Row</source>
      <translation>损失更低的样本</translation>
    </message>
    <message>
      <source>Check the &amp;Columns…</source>
      <translation>检查各列(&amp;C)…</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>中文</translation>
    </message>
    <message>
      <source>Chinstrap</source>
      <translation>帽带企鹅</translation>
    </message>
    <message>
      <source>Choice {letter}</source>
      <translation>选项 {letter}</translation>
    </message>
    <message>
      <source>Choice {letter} has no words.</source>
      <translation>选项 {letter} 还没有内容。</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>选项</translation>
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
      <source>Choose a model</source>
      <translation>选择模型</translation>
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
      <source>Classes</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Clear Your Answers</source>
      <translation>清除我的答案</translation>
    </message>
    <message>
      <source>Clear and Start Over</source>
      <translation>清除并重新开始</translation>
    </message>
    <message>
      <source>Clear the Selection</source>
      <translation>取消选择</translation>
    </message>
    <message>
      <source>Click one to ask. It may still be:</source>
      <translation>点击一枚来提问。它还可能是：</translation>
    </message>
    <message>
      <source>Clip the Predictions</source>
      <translation>截断预测概率</translation>
    </message>
    <message>
      <source>Clip the predictions: give no outcome less than this, such as 1e-15, to avoid ∞.</source>
      <translation>截断预测：任何结果的概率都不低于此值（如 1e-15），以避免 ∞。</translation>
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
      <source>Close {tool}</source>
      <translation>关闭“{tool}”</translation>
    </message>
    <message>
      <source>Coins are drawn from this bag.</source>
      <translation>硬币从这个袋子中抽出。</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Column “{column}” has more than {most} different labels.</source>
      <translation>“{column}”列的不同标签超过 {most} 种。</translation>
    </message>
    <message>
      <source>Column “{column}” has {count} classes, but the limit is {most}.</source>
      <translation>“{column}”列有 {count} 个类别，但上限是 {most} 个。</translation>
    </message>
    <message>
      <source>Column “{column}” holds formulas that were never calculated. Open the workbook in a spreadsheet, and save it again.</source>
      <translation>“{column}”列的公式从未计算过。请用电子表格软件打开工作簿，再保存一次。</translation>
    </message>
    <message>
      <source>Column “{column}” holds measurements, but log loss needs classes as labels.</source>
      <translation>“{column}”列是连续的测量值，而对数损失需要类别作为标签。</translation>
    </message>
    <message>
      <source>Column “{column}” holds soft labels, but training here needs one class a row.</source>
      <translation>“{column}”列是软标签，但这里的训练要求每个样本只属于一个类别。</translation>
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
      <source>Column “{column}” is named as a loss. It can be scored only if it is a log loss in nats.</source>
      <translation>从列名看，“{column}”是损失。只有以奈特为单位的对数损失才能计分。</translation>
    </message>
    <message>
      <source>Column “{column}” is named as percentages, but no value is above 1.</source>
      <translation>从列名看，“{column}”是百分数，但没有一个值大于 1。</translation>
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
      <translation>所有样本的“{column}”都相同，从中学不到任何东西。</translation>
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
      <translation>“{column}”列中，每个样本必须是一个有限的数。</translation>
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
      <source>Confidence in</source>
      <translation>置信度针对</translation>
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
      <source>Copy as PyTorch</source>
      <translation>复制为 PyTorch 代码</translation>
    </message>
    <message>
      <source>Copy the figure to the clipboard</source>
      <translation>把图复制到剪贴板</translation>
    </message>
    <message>
      <source>Copy the line of PyTorch that gives this loss</source>
      <translation>复制能算出这个损失的那行 PyTorch 代码</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>Cost curve</source>
      <translation>代价曲线</translation>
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
      <source>Cost of the whole text</source>
      <translation>全文的代价</translation>
    </message>
    <message>
      <source>Costlier Row</source>
      <translation>损失更高的样本</translation>
    </message>
    <message>
      <source>Costliest</source>
      <translation>损失最大</translation>
    </message>
    <message>
      <source>Costliest Character</source>
      <translation>代价最高的字符</translation>
    </message>
    <message>
      <source>Costliest rows</source>
      <translation>损失最大的样本</translation>
    </message>
    <message>
      <source>Costs</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>计数模型</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>枚数</translation>
    </message>
    <message>
      <source>Counts and uncertainty of two models</source>
      <translation>两个模型的样本数和不确定性</translation>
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
      <source>Decimal mark</source>
      <translation>小数点</translation>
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
      <source>Divides every logit: below 1 the model is surer, and above 1 less sure.</source>
      <translation>每个 logit 都除以它：低于 1 时模型更有把握，高于 1 时更没把握。</translation>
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
      <source>Downhill</source>
      <translation>下坡</translation>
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
      <source>Draw a coin, and find its colour by yes/no questions. No strategy asks fewer than {best} on average.</source>
      <translation>抽一枚硬币，用是非问题问出它的颜色。无论怎么问，平均都不会少于 {best} 个问题。</translation>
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
      <source>Each Plus 1,000</source>
      <translation>各加 1,000</translation>
    </message>
    <message>
      <source>Each Row's Gradient</source>
      <translation>每个样本的梯度</translation>
    </message>
    <message>
      <source>Each answer costs its log loss: −log of the probability that you gave to the right choice. Your own choice got your confidence, and the others shared the rest.</source>
      <translation>每个答案的代价是它的对数损失：你给正确选项的概率的负对数。你选的那一项得到你的把握，其余选项平分剩下的概率。</translation>
    </message>
    <message>
      <source>Each at its own best temperature, A costs {first} and B {rival}.</source>
      <translation>各取自己的最佳温度时，A 的损失是 {first}，B 是 {rival}。</translation>
    </message>
    <message>
      <source>Each bin's count and uncertainty</source>
      <translation>各分箱的样本数和不确定性</translation>
    </message>
    <message>
      <source>Each coin is put back after its questions</source>
      <translation>每枚硬币问完后都会放回</translation>
    </message>
    <message>
      <source>Each number in “{column}” is taken as one example's log loss, in nats. For means, sums or another loss, the result does not hold.</source>
      <translation>“{column}”中的每个数被当作一个样本的对数损失，单位为奈特。如果是均值、总和或别的损失，结果不成立。</translation>
    </message>
    <message>
      <source>Each row and its loss</source>
      <translation>每个样本及其损失</translation>
    </message>
    <message>
      <source>Each row is a point on its curve</source>
      <translation>每个样本是曲线上的一个点</translation>
    </message>
    <message>
      <source>Each row's miss, when fitting by hand</source>
      <translation>手动拟合时每个样本的偏差</translation>
    </message>
    <message>
      <source>Earlier Rows</source>
      <translation>前面的样本</translation>
    </message>
    <message>
      <source>Earlier state, to compare</source>
      <translation>用于对比的先前状态</translation>
    </message>
    <message>
      <source>Early Stopping</source>
      <translation>早停</translation>
    </message>
    <message>
      <source>Edit Colours</source>
      <translation>编辑颜色</translation>
    </message>
    <message>
      <source>Edit Lesson</source>
      <translation>编辑课程</translation>
    </message>
    <message>
      <source>Edit Rows</source>
      <translation>编辑样本</translation>
    </message>
    <message>
      <source>Edit Steps</source>
      <translation>编辑步骤</translation>
    </message>
    <message>
      <source>Eight Classes</source>
      <translation>八个类别</translation>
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
      <source>English</source>
      <translation>英文</translation>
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
      <source>Even bag, best strategy</source>
      <translation>均匀袋子，最优策略</translation>
    </message>
    <message>
      <source>Even bag, the lopsided bag's strategy</source>
      <translation>均匀袋子，用不均匀袋子的策略</translation>
    </message>
    <message>
      <source>Every choice gets the same probability</source>
      <translation>每个选项的概率都相同</translation>
    </message>
    <message>
      <source>Every coin has the same colour, so there is nothing to ask.</source>
      <translation>所有硬币颜色都一样，不用问就知道。</translation>
    </message>
    <message>
      <source>Every label in “{column}” is “{value}”. Training needs two classes.</source>
      <translation>“{column}”列的标签全是“{value}”。训练需要两个类别。</translation>
    </message>
    <message>
      <source>Every label is -1, which data sets also write for a label that is withheld.</source>
      <translation>所有标签都是 -1，而数据集也用 -1 表示未公开的标签。</translation>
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
      <source>Every row is ignored or masked, so there is nothing to average.</source>
      <translation>所有样本都被忽略或屏蔽，无法求平均。</translation>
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
      <source>Everyday prose that a language model wrote for coinbag</source>
      <translation>由语言模型为 coinbag 撰写的日常短文</translation>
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
      <source>Explore</source>
      <translation>自由探索</translation>
    </message>
    <message>
      <source>Exploring: the step's words are set aside.</source>
      <translation>探索中：这一步的文字暂时隐去。</translation>
    </message>
    <message>
      <source>Exponentials</source>
      <translation>指数</translation>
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
      <source>Features chosen: {chosen}. This view learns from {count}.</source>
      <translation>已选 {chosen} 个特征，但此视图只用 {count} 个。</translation>
    </message>
    <message>
      <source>Feedback on {letter}</source>
      <translation>对 {letter} 的反馈</translation>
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
      <source>Film: stepping downhill</source>
      <translation>动画：梯度下降</translation>
    </message>
    <message>
      <source>Film: the assumed probability sweeps</source>
      <translation>动画：假设概率连续变化</translation>
    </message>
    <message>
      <source>Film: the context grows</source>
      <translation>动画：上下文逐渐变长</translation>
    </message>
    <message>
      <source>Film: the model reads the text</source>
      <translation>动画：模型逐字阅读文本</translation>
    </message>
    <message>
      <source>Film: the race</source>
      <translation>动画：赛跑</translation>
    </message>
    <message>
      <source>Film: the smoothing sweeps</source>
      <translation>动画：平滑从小到大</translation>
    </message>
    <message>
      <source>Film: the temperature sweeps</source>
      <translation>动画：温度连续变化</translation>
    </message>
    <message>
      <source>Film: the training run</source>
      <translation>动画：训练过程</translation>
    </message>
    <message>
      <source>Film: the true class's logit sweeps</source>
      <translation>动画：真实类别的 logit 来回变化</translation>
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
      <source>Finish</source>
      <translation>完成</translation>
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
      <translation>翻转标签、移动或添加样本</translation>
    </message>
    <message>
      <source>Follow the System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Follow the selected row from its logits to its loss, as a double click does</source>
      <translation>查看所选样本从 logit 到损失的全过程；双击样本也可以</translation>
    </message>
    <message>
      <source>For a washed-out projector</source>
      <translation>适合颜色发白的投影仪</translation>
    </message>
    <message>
      <source>For another language, see Learn From… and More.</source>
      <translation>要换一种语言，请用“选择训练文本…”或“更多”。</translation>
    </message>
    <message>
      <source>For you alone: never on a slide or a handout</source>
      <translation>只给你自己看：不会出现在幻灯片或讲义上</translation>
    </message>
    <message>
      <source>Forget the answers that you gave in this lesson</source>
      <translation>清除你在这节课中给出的答案</translation>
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
      <source>Forget your answers, and go to the first step</source>
      <translation>清除你的答案，并回到第一步</translation>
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
      <source>Four Photos, Three Classes</source>
      <translation>四张照片，三个类别</translation>
    </message>
    <message>
      <source>From 0.1 to 10. At 1, the predictions are as given.</source>
      <translation>范围为 0.1 到 10。取 1 时预测保持原样。</translation>
    </message>
    <message>
      <source>From Logits to Overfitting</source>
      <translation>从 logit 到过拟合</translation>
    </message>
    <message>
      <source>From likelihood to loss</source>
      <translation>从似然到损失</translation>
    </message>
    <message>
      <source>Further commands and controls of this view</source>
      <translation>此视图的其他命令和控件</translation>
    </message>
    <message>
      <source>Gentoo</source>
      <translation>巴布亚企鹅</translation>
    </message>
    <message>
      <source>Give either “validation”, or “training_rows” and “seed”.</source>
      <translation>请给出“validation”，或者给出“training_rows”和“seed”，二者只能选一。</translation>
    </message>
    <message>
      <source>Give every character the same chance</source>
      <translation>给每个字符相同的概率</translation>
    </message>
    <message>
      <source>Give every row the share of labels that are 1</source>
      <translation>每个样本都预测为标签中 1 所占的比例</translation>
    </message>
    <message>
      <source>Give only one of --label, --label-columns and --no-labels.</source>
      <translation>--label、--label-columns 和 --no-labels 只能给出一个。</translation>
    </message>
    <message>
      <source>Give the selected row the other label</source>
      <translation>把选中样本的标签改为另一类</translation>
    </message>
    <message>
      <source>Give two symbols: the truth's, then the assumption's.</source>
      <translation>请给出两个符号：先是真实概率的，再是假设概率的。</translation>
    </message>
    <message>
      <source>Give “corpus” or “table”, not both.</source>
      <translation>“corpus”和“table”只能给出一个。</translation>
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
      <source>Go Back to That Text</source>
      <translation>回到那段文本</translation>
    </message>
    <message>
      <source>Go Through the Rows</source>
      <translation>浏览样本</translation>
    </message>
    <message>
      <source>Go back and forth along the run</source>
      <translation>在训练过程中前后移动</translation>
    </message>
    <message>
      <source>Go back to the rows typed by hand</source>
      <translation>回到手动输入的样本</translation>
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
      <source>Go by the counts of the training text</source>
      <translation>按训练文本中的计数来预测</translation>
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
      <source>Go to a Step</source>
      <translation>跳到某一步</translation>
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
      <source>Go to the step at which the validation loss is lowest</source>
      <translation>跳到验证损失最低的那一步</translation>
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
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Goal reached:</source>
      <translation>目标达成：</translation>
    </message>
    <message>
      <source>Goal:</source>
      <translation>目标：</translation>
    </message>
    <message>
      <source>Gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>Gradient descent goes downhill</source>
      <translation>梯度下降就是走下坡</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Here the model gives {name} the probability {share}.</source>
      <translation>在这里，模型给{name}的概率是 {share}。</translation>
    </message>
    <message>
      <source>High Contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>Higher Row</source>
      <translation>右侧样本</translation>
    </message>
    <message>
      <source>Higher Vertical Range</source>
      <translation>扩大纵轴范围</translation>
    </message>
    <message>
      <source>How far each step goes: a high rate is quick, but may never settle</source>
      <translation>每一步走多远：学习率大则快，但可能无法收敛</translation>
    </message>
    <message>
      <source>How good are these predictions?</source>
      <translation>这些预测有多好？</translation>
    </message>
    <message>
      <source>How hard a row pushes</source>
      <translation>每个样本的推力</translation>
    </message>
    <message>
      <source>How many characters the counted model looks back</source>
      <translation>计数模型回看多少个字符</translation>
    </message>
    <message>
      <source>How many rows the model learns from. The others are kept back for validation.</source>
      <translation>模型用多少个样本来学习。其余样本留作验证。</translation>
    </message>
    <message>
      <source>How many yes/no questions does it take, on average, to find a coin's colour?</source>
      <translation>要问出一枚硬币的颜色，平均需要几个是非问题？</translation>
    </message>
    <message>
      <source>How much chance is kept back for what the training text never showed</source>
      <translation>为训练文本中从未出现的情况留出多少概率</translation>
    </message>
    <message>
      <source>How much each row counts</source>
      <translation>每个样本的权重</translation>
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
      <source>How sure are you?</source>
      <translation>你有多大把握？</translation>
    </message>
    <message>
      <source>How well does this curve fit the {rows} rows?</source>
      <translation>这条曲线对这 {rows} 个样本拟合得怎么样？</translation>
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
      <translation>若 {outcome} 的真实概率为 {truth}，假设与真实一致时，平均代价是 {cost} {unit}，已是最低。</translation>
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
      <source>In step {number} you said {choice}, {sure} sure, which costs {loss} {unit}.</source>
      <translation>第 {number} 步你选了 {choice}，把握为 {sure}，代价是 {loss} {unit}。</translation>
    </message>
    <message>
      <source>In the sheet “{sheet}”: {said}</source>
      <translation>在工作表“{sheet}”中：{said}</translation>
    </message>
    <message>
      <source>In “neural”, each token and alternative needs one log-probability.</source>
      <translation>“neural”中的每个词元和候选词元都需要一个对数概率。</translation>
    </message>
    <message>
      <source>In “y”, row {row} is neither a name nor a whole number.</source>
      <translation>“y”中第 {row} 个样本的标签既不是名称，也不是整数。</translation>
    </message>
    <message>
      <source>In “{column}”, write % after every value or after none.</source>
      <translation>“{column}”列的值要么都带 %，要么都不带。</translation>
    </message>
    <message>
      <source>In “{column}”, {value} is read as {number}.</source>
      <translation>“{column}”列中的 {value} 被读作 {number}。</translation>
    </message>
    <message>
      <source>In “{key}”, row {row} is missing or too large.</source>
      <translation>“{key}”中第 {row} 个样本的值缺失或过大。</translation>
    </message>
    <message>
      <source>Include my data in the picture</source>
      <translation>在图片中附带我的数据</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>插入</translation>
    </message>
    <message>
      <source>Insert Slides</source>
      <translation>插入幻灯片</translation>
    </message>
    <message>
      <source>Insert Slides…</source>
      <translation>插入幻灯片…</translation>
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
      <source>It is stuck: its gradient is nearly 0.</source>
      <translation>后者卡住了：梯度几乎为 0。</translation>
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
      <source>It writes: “{text}…”</source>
      <translation>它写道：“{text}…”</translation>
    </message>
    <message>
      <source>It wrote, at a temperature of {temperature}: “{text}…”</source>
      <translation>温度为 {temperature} 时，它写道：“{text}…”</translation>
    </message>
    <message>
      <source>Its values all lie between 0 and 1. Are they logits too?</source>
      <translation>它的值都介于 0 和 1 之间。它们也是 logit 吗？</translation>
    </message>
    <message>
      <source>Jump to the S-curve that is best under each loss</source>
      <translation>直接跳到每种损失下最优的 S 形曲线</translation>
    </message>
    <message>
      <source>KL divergence</source>
      <translation>KL 散度</translation>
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
      <source>Kind of bound</source>
      <translation>界限的种类</translation>
    </message>
    <message>
      <source>Knows Nothing</source>
      <translation>一无所知</translation>
    </message>
    <message>
      <source>Label columns</source>
      <translation>各类别的标签列</translation>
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
      <source>Labels in several columns need one number in each cell.</source>
      <translation>标签分成多列时，每个单元格只能有一个数。</translation>
    </message>
    <message>
      <source>Labels whose rows don't count, such as padding</source>
      <translation>带有这些标签的样本不计入，例如填充</translation>
    </message>
    <message>
      <source>Ladder of models</source>
      <translation>模型阶梯</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Language shows up to {most} characters, but this text has {count}. Open the file in Predictions.</source>
      <translation>“语言”视图最多显示 {most} 个字符，而这段文本有 {count} 个。请在“预测”视图中打开。</translation>
    </message>
    <message>
      <source>Later Rows</source>
      <translation>后面的样本</translation>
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
      <source>Learn From…</source>
      <translation>选择训练文本…</translation>
    </message>
    <message>
      <source>Learn from {features} whether “{label}” is “{positive}”.</source>
      <translation>根据{features}学习“{label}”是否为“{positive}”。</translation>
    </message>
    <message>
      <source>Learn “{label}” from {features}.</source>
      <translation>根据{features}学习“{label}”。</translation>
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
      <source>Lesson {number} of {count}: {title}</source>
      <translation>第 {number} 课，共 {count} 课：{title}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Let It Write</source>
      <translation>让它写一段</translation>
    </message>
    <message>
      <source>Let gradient descent find the truth from drawn coins</source>
      <translation>让梯度下降从抽出的硬币中学到真实概率</translation>
    </message>
    <message>
      <source>Let the model write a line of its own; again for another</source>
      <translation>让模型自己写一行；再按一次换一行</translation>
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
      <source>Line of PyTorch</source>
      <translation>PyTorch 代码</translation>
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
      <source>Line {line} has the log-probability -9999, which servers write for “very unlikely”. It is scored as written.</source>
      <translation>第 {line} 行的对数概率是 -9999，服务器用它表示“极不可能”。这里按原值评分。</translation>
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
      <source>Line {line} repeats “{token}”, as padding does, and is scored.</source>
      <translation>第 {line} 行重复了“{token}”，像是填充，但仍参与评分。</translation>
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
      <source>Line {line}: the labels in {columns} must be shares that sum to 1, but are {shares}.</source>
      <translation>第 {line} 行：{columns}中的标签应是总和为 1 的比例，实际却是{shares}。</translation>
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
      <source>Line {line}: “{label}” counts as a class apart from “{other}”. Is it mistyped?</source>
      <translation>第 {line} 行：“{label}”被算作与“{other}”不同的类别。是不是打错了？</translation>
    </message>
    <message>
      <source>Line {line}: “{label}” counts as not “{positive}”. Is it mistyped?</source>
      <translation>第 {line} 行：“{label}”被算作非“{positive}”。是不是输错了？</translation>
    </message>
    <message>
      <source>Line {place} is certain and wrong: without a lowest chance, the loss is infinite.</source>
      <translation>第 {place} 行确信却错误：不设最低概率，损失就是无穷大。</translation>
    </message>
    <message>
      <source>List These Rows</source>
      <translation>列出这些样本</translation>
    </message>
    <message>
      <source>List all rows again</source>
      <translation>重新列出所有样本</translation>
    </message>
    <message>
      <source>List the keys</source>
      <translation>列出快捷键</translation>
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
      <source>Look at this step again</source>
      <translation>再看看这一步</translation>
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
      <source>Losses</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Lower Row</source>
      <translation>左侧样本</translation>
    </message>
    <message>
      <source>Lower Vertical Range</source>
      <translation>缩小纵轴范围</translation>
    </message>
    <message>
      <source>Lowest validation loss</source>
      <translation>最低验证损失</translation>
    </message>
    <message>
      <source>Magnify small costs</source>
      <translation>放大较小的代价</translation>
    </message>
    <message>
      <source>Make a step of each page of a PDF, or of each picture</source>
      <translation>把 PDF 的每一页或每张图片变成一步</translation>
    </message>
    <message>
      <source>Make that change again</source>
      <translation>恢复刚撤销的更改</translation>
    </message>
    <message>
      <source>Make the next class the true one</source>
      <translation>把下一个类别设为真实类别</translation>
    </message>
    <message>
      <source>Make the scene on show this step's scene</source>
      <translation>用当前场景替换这个步骤的场景</translation>
    </message>
    <message>
      <source>Make them positive</source>
      <translation>先变成正数</translation>
    </message>
    <message>
      <source>Make this class true</source>
      <translation>把这个类别设为真实类别</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>取真值</translation>
    </message>
    <message>
      <source>Match the Labels</source>
      <translation>与标签一致</translation>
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
      <source>Mean loss per character</source>
      <translation>每个字符的平均损失</translation>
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
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More Rows</source>
      <translation>更多样本</translation>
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
      <source>Move the selected threshold to where the cross entropy is lowest</source>
      <translation>把选中的阈值移到交叉熵最低处</translation>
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
      <source>Moves the selected row along the axis.</source>
      <translation>沿横轴移动选中的样本。</translation>
    </message>
    <message>
      <source>Name the Classes</source>
      <translation>给类别命名</translation>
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
      <source>Neural</source>
      <translation>神经网络模型</translation>
    </message>
    <message>
      <source>Neural Model…</source>
      <translation>神经网络模型…</translation>
    </message>
    <message>
      <source>Neural model</source>
      <translation>神经网络模型</translation>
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
      <source>Next Character</source>
      <translation>下一个字符</translation>
    </message>
    <message>
      <source>Next Coin</source>
      <translation>下一枚</translation>
    </message>
    <message>
      <source>Next Lesson</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>Next Threshold</source>
      <translation>下一个阈值</translation>
    </message>
    <message>
      <source>Next True Class</source>
      <translation>下一个真实类别</translation>
    </message>
    <message>
      <source>Next lesson: {title}</source>
      <translation>下一课：{title}</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>No Idea</source>
      <translation>毫无头绪</translation>
    </message>
    <message>
      <source>No Smoothing</source>
      <translation>没有平滑</translation>
    </message>
    <message>
      <source>No curve has a lower log loss. It gets {accuracy} of {rows} rows right.</source>
      <translation>没有哪条曲线的对数损失更低。它在 {rows} 个样本上的准确率是 {accuracy}。</translation>
    </message>
    <message>
      <source>No goal</source>
      <translation>没有目标</translation>
    </message>
    <message>
      <source>No label is “{value}”. Column “{column}” holds {labels}.</source>
      <translation>没有“{value}”这个标签。“{column}”列中有 {labels}。</translation>
    </message>
    <message>
      <source>No label or guess is “{value}”.</source>
      <translation>标签和猜测中都没有“{value}”。</translation>
    </message>
    <message>
      <source>No neural model has read this text yet. Run Neural Model does that.</source>
      <translation>还没有神经网络模型读过这段文本。可以用“运行神经网络模型”来读。</translation>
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
      <translation>每个样本的损失都是 0。</translation>
    </message>
    <message>
      <source>No row has a number in {columns}.</source>
      <translation>没有哪个样本在{columns}中有数值。</translation>
    </message>
    <message>
      <source>No row has both a label in “{label}” and a number in {columns}.</source>
      <translation>没有哪个样本既在“{label}”中有标签，又在 {columns} 中有数值。</translation>
    </message>
    <message>
      <source>No row is labelled {labels}, so none is left out for it.</source>
      <translation>没有标签为{labels}的样本，因此未据此排除任何样本。</translation>
    </message>
    <message>
      <source>No row reaches this leaf.</source>
      <translation>没有样本落入这个叶节点。</translation>
    </message>
    <message>
      <source>No rows lie here.</source>
      <translation>这里没有样本。</translation>
    </message>
    <message>
      <source>No step of this run has a lower validation loss than step {step}, so early stopping keeps this model.</source>
      <translation>整个训练过程中，第 {step} 步的验证损失最低，所以早停保留的就是这个模型。</translation>
    </message>
    <message>
      <source>No training row is {classes}, so the model learns to rule that out.</source>
      <translation>训练样本里没有{classes}，所以模型学会了将其排除。</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>不太对。</translation>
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
      <source>Nothing moves in a {view} step, so it makes no film.</source>
      <translation>{view} 步骤中没有会动的内容，无法生成动画。</translation>
    </message>
    <message>
      <source>OUT will hold JSON, so its name must end in .json.</source>
      <translation>OUT 的内容是 JSON，所以文件名必须以 .json 结尾。</translation>
    </message>
    <message>
      <source>OUT would replace the text. Give it another name.</source>
      <translation>OUT 会覆盖文本文件。请换一个文件名。</translation>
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
      <source>Of {rows} rows, {least} to {most} can train the model. The rest validate it.</source>
      <translation>{rows} 个样本中，可用 {least} 到 {most} 个来训练模型，其余用于验证。</translation>
    </message>
    <message>
      <source>Offer another answer to the question</source>
      <translation>再给这个问题添加一个答案</translation>
    </message>
    <message>
      <source>Offer this in the step. Explore brings the rest.</source>
      <translation>在这一步中提供它。其余的可通过“自由探索”使用。</translation>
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
      <source>One bag, whatever came before</source>
      <translation>只有一个袋子，不管前面是什么</translation>
    </message>
    <message>
      <source>One bag, with every character alike</source>
      <translation>只有一个袋子，每个字符机会均等</translation>
    </message>
    <message>
      <source>One letter each. Type q^ for a hat, theta for θ, or q_0 for a subscript.</source>
      <translation>各用一个字母。输入 q^ 加帽，输入 theta 得到 θ，输入 q_0 加下标。</translation>
    </message>
    <message>
      <source>One model's rows have labels and the other's have none.</source>
      <translation>一个模型的样本有标签，另一个没有。</translation>
    </message>
    <message>
      <source>Only one of p and q has the outcome “{name}”. Give both the same index, as p.align(q, fill_value=0) does.</source>
      <translation>p 和 q 中只有一个含有结果“{name}”。请让两者的索引相同，例如使用 p.align(q, fill_value=0)。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open File</source>
      <translation>打开文件</translation>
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
      <source>Open Predictions…</source>
      <translation>打开预测文件…</translation>
    </message>
    <message>
      <source>Open Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Open Tokens…</source>
      <translation>打开词元文件…</translation>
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
      <source>Open in Predictions</source>
      <translation>在“预测”中打开</translation>
    </message>
    <message>
      <source>Open in Softmax</source>
      <translation>在 Softmax 中打开</translation>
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
      <source>Overfit</source>
      <translation>过拟合</translation>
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
      <source>Per character</source>
      <translation>每个字符</translation>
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
      <source>Pick a character</source>
      <translation>选择字符</translation>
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
      <source>Pick answer {letter}</source>
      <translation>选择答案 {letter}</translation>
    </message>
    <message>
      <source>Pick one, or type any: 1600x900, 120x70mm</source>
      <translation>可选择，也可自行输入：1600x900、120x70mm</translation>
    </message>
    <message>
      <source>Pick the next one</source>
      <translation>选择后面的一个</translation>
    </message>
    <message>
      <source>Pick the one before</source>
      <translation>选择前面的一个</translation>
    </message>
    <message>
      <source>Pick what surprised the model most</source>
      <translation>选择最让模型意外的地方</translation>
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
      <source>Predict the Base Rate</source>
      <translation>按基准率预测</translation>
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
      <source>Previous Character</source>
      <translation>上一个字符</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Probabilities Passed as Logits</source>
      <translation>把概率当成 logit 传入</translation>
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
      <source>Question {number}: is {feature} at most {value}?</source>
      <translation>问题 {number}：{feature}是否不超过 {value}？</translation>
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
      <source>Race Squared Error</source>
      <translation>与平方误差赛跑</translation>
    </message>
    <message>
      <source>Random Keys</source>
      <translation>乱敲键盘</translation>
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
      <source>Remove Choice {letter}</source>
      <translation>删除选项 {letter}</translation>
    </message>
    <message>
      <source>Remove Row</source>
      <translation>删除样本</translation>
    </message>
    <message>
      <source>Remove Threshold</source>
      <translation>移除阈值</translation>
    </message>
    <message>
      <source>Remove a Class</source>
      <translation>删除类别</translation>
    </message>
    <message>
      <source>Remove the last class</source>
      <translation>删除最后一个类别</translation>
    </message>
    <message>
      <source>Remove the row being typed in, or the last</source>
      <translation>删除正在输入的样本，或最后一个样本</translation>
    </message>
    <message>
      <source>Remove the selected threshold</source>
      <translation>移除选中的阈值</translation>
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
      <source>Right.</source>
      <translation>答对了。</translation>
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
      <translation>样本 {place} 完全肯定却错了，所以损失为无穷大。</translation>
    </message>
    <message>
      <source>Row {row}</source>
      <translation>样本 {row}</translation>
    </message>
    <message>
      <source>Row {row}, {name}, is a training row. It costs {cost}.</source>
      <translation>第 {row} 个样本（{name}）是训练样本，代价为 {cost}。</translation>
    </message>
    <message>
      <source>Row {row}, {name}, is a validation row. It costs {cost}.</source>
      <translation>第 {row} 个样本（{name}）是验证样本，代价为 {cost}。</translation>
    </message>
    <message>
      <source>Row {row}: {name}, {value}. With $p̂$ = {chance}, it costs {cost}.</source>
      <translation>第 {row} 个样本：{name}，{value}。$p̂$ = {chance}，损失是 {cost}。</translation>
    </message>
    <message>
      <source>Rows and regions</source>
      <translation>样本与决策区域</translation>
    </message>
    <message>
      <source>Rows here under {name}: {rows}. Each pushes with about {value}.</source>
      <translation>用{name}时，此处有 {rows} 个样本，每个的推力约为 {value}。</translation>
    </message>
    <message>
      <source>Rows left out as {labels}: {rows} ({lines}).</source>
      <translation>已排除 {rows} 个标为{labels}的样本（{lines}）。</translation>
    </message>
    <message>
      <source>Rows of the ringed disc</source>
      <translation>所圈圆点的样本</translation>
    </message>
    <message>
      <source>Rows of {outcome}</source>
      <translation>{outcome} 的样本</translation>
    </message>
    <message>
      <source>Rows off the scale</source>
      <translation>超出刻度的样本</translation>
    </message>
    <message>
      <source>Rows on curves</source>
      <translation>曲线上的样本</translation>
    </message>
    <message>
      <source>Rows on the cost curves</source>
      <translation>代价曲线上的样本</translation>
    </message>
    <message>
      <source>Rows predicted {low} to {high}</source>
      <translation>预测为 {low} 至 {high} 的样本</translation>
    </message>
    <message>
      <source>Rows skipped for a missing value, or as totals: {rows} ({lines}).</source>
      <translation>已跳过 {rows} 个缺少数值或属于合计的样本（{lines}）。</translation>
    </message>
    <message>
      <source>Rows where two models differ</source>
      <translation>两个模型有差别的样本</translation>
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
      <source>Run Again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Run Neural Model</source>
      <translation>运行神经网络模型</translation>
    </message>
    <message>
      <source>Run Neural Model…</source>
      <translation>运行神经网络模型…</translation>
    </message>
    <message>
      <source>Run or pause gradient descent</source>
      <translation>运行或暂停梯度下降</translation>
    </message>
    <message>
      <source>Run to {step}</source>
      <translation>运行到 {step} 步</translation>
    </message>
    <message>
      <source>Running {model}. A download may take minutes.</source>
      <translation>正在运行 {model}。如需下载，可能要等几分钟。</translation>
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
      <translation>把每个样本的损失保存为表格</translation>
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
      <source>Saved {file}, with the steps as written. Changes to a scene are kept only while the editor is open.</source>
      <translation>已保存 {file}，各步保持原样。只有编辑器打开时，对场景的修改才会保留。</translation>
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
      <source>Says whether 3,750 is 3750 or 3.75</source>
      <translation>决定 3,750 是 3750 还是 3.75</translation>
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
      <translation>在同样的样本上为第二个模型的文件评分</translation>
    </message>
    <message>
      <source>Score rows copied from a spreadsheet</source>
      <translation>给从电子表格复制来的数据评分</translation>
    </message>
    <message>
      <source>Score your answers as a classifier's are scored</source>
      <translation>像给分类器评分那样给你的答案评分</translation>
    </message>
    <message>
      <source>Score your text with a neural model, which may download it</source>
      <translation>用神经网络模型给你的文本打分，可能需要下载模型</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>得分</translation>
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
      <translation>滚动样本列表或文本</translation>
    </message>
    <message>
      <source>Second Forecaster</source>
      <translation>第二位预报员</translation>
    </message>
    <message>
      <source>Second feature</source>
      <translation>第二个特征</translation>
    </message>
    <message>
      <source>See the logits of the selected row, or of the costliest. Or click any row.</source>
      <translation>查看所选样本或损失最大的样本的 logit。也可以直接点击任一样本。</translation>
    </message>
    <message>
      <source>See what it costs to ask the questions that were made for another bag</source>
      <translation>看看按另一个袋子设计的问法要付出多少代价</translation>
    </message>
    <message>
      <source>Select a row</source>
      <translation>选择样本</translation>
    </message>
    <message>
      <source>Select a row, to flip, move or add one</source>
      <translation>选中一个样本，以翻转标签、移动或添加</translation>
    </message>
    <message>
      <source>Select each class, bin and disc in turn, or each of a few rows, or each token</source>
      <translation>依次选择各个类别、分箱和圆点，或各个样本、各个词元</translation>
    </message>
    <message>
      <source>Select the Next</source>
      <translation>选择下一个</translation>
    </message>
    <message>
      <source>Select the Previous</source>
      <translation>选择上一个</translation>
    </message>
    <message>
      <source>Select the next threshold</source>
      <translation>选中下一个阈值</translation>
    </message>
    <message>
      <source>Select the row to the left</source>
      <translation>选中左侧的样本</translation>
    </message>
    <message>
      <source>Select the row to the right</source>
      <translation>选中右侧的样本</translation>
    </message>
    <message>
      <source>Select the row with the next higher loss</source>
      <translation>选择损失更高的下一个样本</translation>
    </message>
    <message>
      <source>Select the row with the next lower loss</source>
      <translation>选择损失更低的下一个样本</translation>
    </message>
    <message>
      <source>Select this threshold</source>
      <translation>选中这个阈值</translation>
    </message>
    <message>
      <source>Selected row</source>
      <translation>所选样本</translation>
    </message>
    <message>
      <source>Selected rows</source>
      <translation>所选样本</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Set the step's words aside and use every control, or return to the step</source>
      <translation>隐去这一步的文字并使用全部控件，或回到这一步</translation>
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
      <source>Share them out</source>
      <translation>再按比例分配</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>份额</translation>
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
      <source>Show a file that “coinbag tokens” wrote, or a server's reply</source>
      <translation>显示“coinbag tokens”生成的文件，或服务器的响应</translation>
    </message>
    <message>
      <source>Show a table that leads from logits to gradient</source>
      <translation>显示从 logit 到梯度的计算表</translation>
    </message>
    <message>
      <source>Show and hide the parts of the figure</source>
      <translation>显示或隐藏图中的各个部分</translation>
    </message>
    <message>
      <source>Show how hard each row pushes the curve, which is why squared error stalls</source>
      <translation>显示每个样本对曲线的推力，看平方误差为何停滞</translation>
    </message>
    <message>
      <source>Show or hide this</source>
      <translation>显示或隐藏此项</translation>
    </message>
    <message>
      <source>Show the character that the cover hides. N does so too</source>
      <translation>揭开被遮住的下一个字符。也可以按 N</translation>
    </message>
    <message>
      <source>Show the colours' padlocks, names and menus</source>
      <translation>显示各颜色的锁、名称和菜单</translation>
    </message>
    <message>
      <source>Show the figure full screen</source>
      <translation>全屏显示这幅图</translation>
    </message>
    <message>
      <source>Show the neural model's tokens</source>
      <translation>显示神经网络模型的词元</translation>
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
      <source>Show what the model writes, and the slider for its temperature</source>
      <translation>显示模型写出的文字，以及调节温度的滑块</translation>
    </message>
    <message>
      <source>Since step {best_step} the model has grown surer, and hardly more right: {mistakes} mistakes now make {share} of the validation loss.</source>
      <translation>从第 {best_step} 步起，模型越来越有把握，却几乎没有更准：{mistakes} 个错判占了验证损失的 {share}。</translation>
    </message>
    <message>
      <source>Since step {best_step} the model has grown surer, and no more right: {mistakes} mistakes now make {share} of the validation loss.</source>
      <translation>从第 {best_step} 步起，模型越来越有把握，却没有更准：{mistakes} 个错判占了验证损失的 {share}。</translation>
    </message>
    <message>
      <source>Since step {best_step} the validation loss has risen to {validation_loss} {unit}, and the validation accuracy is {validation_accuracy}.</source>
      <translation>从第 {best_step} 步起，验证损失升到了 {validation_loss} {unit}，验证准确率为 {validation_accuracy}。</translation>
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
      <source>Sliders and tools on show</source>
      <translation>显示的滑块和工具</translation>
    </message>
    <message>
      <source>Small Enough to Count by Hand</source>
      <translation>小到可以手算</translation>
    </message>
    <message>
      <source>Smoothed Labels</source>
      <translation>标签平滑</translation>
    </message>
    <message>
      <source>So many rows are compared at temperature 1 only.</source>
      <translation>样本这么多时，只在温度为 1 时比较。</translation>
    </message>
    <message>
      <source>Soft Label</source>
      <translation>软标签</translation>
    </message>
    <message>
      <source>Softmax</source>
      <translation>Softmax</translation>
    </message>
    <message>
      <source>Softmax and truth</source>
      <translation>Softmax 与真实分布</translation>
    </message>
    <message>
      <source>Source of the data</source>
      <translation>数据来源</translation>
    </message>
    <message>
      <source>Spreads this much of the truth evenly over all the classes.</source>
      <translation>从真实分布中拿出这么多，平均分给所有类别。</translation>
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
      <source>Step Downhill</source>
      <translation>下降一步</translation>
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
      <source>Step {number}</source>
      <translation>第 {number} 步</translation>
    </message>
    <message>
      <source>Step {number} has a mistake: {cause}</source>
      <translation>第 {number} 步有误：{cause}</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
      <source>Step {number} shows a mistake: {cause}</source>
      <translation>第 {number} 步的文字有误：{cause}</translation>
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
      <source>Stop Early</source>
      <translation>早停</translation>
    </message>
    <message>
      <source>Stop Presenting</source>
      <translation>结束演示</translation>
    </message>
    <message>
      <source>Subtract the largest</source>
      <translation>先减去最大值</translation>
    </message>
    <message>
      <source>Sure and Right</source>
      <translation>有把握且正确</translation>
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
      <translation>撤销对样本的所有修改</translation>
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
      <source>Take it to either end</source>
      <translation>移到任一端</translation>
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
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>Text files</source>
      <translation>文本文件</translation>
    </message>
    <message>
      <source>The JSON holds columns, not rows. In pandas, save with orient='records'.</source>
      <translation>这个 JSON 是按列而不是按行保存的。在 pandas 中请用 orient='records' 保存。</translation>
    </message>
    <message>
      <source>The JSON is damaged at line {line}.</source>
      <translation>JSON 在第 {line} 行有损坏。</translation>
    </message>
    <message>
      <source>The JSON is one object, not a list of rows. Save the list in “{key}” on its own.</source>
      <translation>这个 JSON 是单个对象，不是样本列表。请把“{key}”中的列表单独保存。</translation>
    </message>
    <message>
      <source>The Wrong Class Leads</source>
      <translation>错误类别领先</translation>
    </message>
    <message>
      <source>The answer is {choice}.</source>
      <translation>正确答案是 {choice}。</translation>
    </message>
    <message>
      <source>The answer “{answer}” leaves {colours}. Its true chance is {chance}.</source>
      <translation>回答“{answer}”后剩下{colours}。它的真实概率是 {chance}。</translation>
    </message>
    <message>
      <source>The answers that the question offers</source>
      <translation>这个问题提供的答案</translation>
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
      <source>The bag</source>
      <translation>袋子</translation>
    </message>
    <message>
      <source>The bag after “{context}”</source>
      <translation>“{context}”之后的袋子</translation>
    </message>
    <message>
      <source>The bag at the start</source>
      <translation>开头处的袋子</translation>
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
      <source>The chance that you give to {outcome}. Hold Shift for finer steps.</source>
      <translation>你给“{outcome}”的概率。按住 Shift 可微调。</translation>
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
      <source>The column looks like logits.</source>
      <translation>这一列看起来是 logit。</translation>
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
      <source>The columns may be misread: the predictions are unrelated to the labels, and worse than the base rate.</source>
      <translation>各列可能被误读：这些预测与标签无关，而且不如基准率。</translation>
    </message>
    <message>
      <source>The columns may be misread: the predictions would be far better as those of the other label.</source>
      <translation>各列可能被误读：若当作另一个标签的概率，这些预测会好得多。</translation>
    </message>
    <message>
      <source>The context: what the model looks back at, to guess the picked character</source>
      <translation>上下文：模型猜所选字符时回看的内容</translation>
    </message>
    <message>
      <source>The costliest rows</source>
      <translation>损失最大的样本</translation>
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
      <source>The cross-entropy loss of this row: {value}</source>
      <translation>这个样本的交叉熵损失：{value}</translation>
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
      <source>The download cannot run a neural model. Install coinbag with Python and its extra coinbag[models], as its README says.</source>
      <translation>下载版不能运行神经网络模型。请按 README 的说明，用 Python 安装 coinbag 及其附加组件 coinbag[models]。</translation>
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
      <source>The exponential of {name}'s logit: {value}</source>
      <translation>{name}的 logit 取指数：{value}</translation>
    </message>
    <message>
      <source>The feature is {value} in every row, so it cannot tell the classes apart.</source>
      <translation>所有样本的特征值都是 {value}，无法区分两类。</translation>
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
      <source>The file holds no text.</source>
      <translation>文件中没有文本。</translation>
    </message>
    <message>
      <source>The file holds null bytes, as UTF-16 with no byte-order mark does.</source>
      <translation>此文件含有空字节，可能是不带字节顺序标记的 UTF-16。</translation>
    </message>
    <message>
      <source>The file holds several replies. Save each in a file of its own.</source>
      <translation>文件中有多条回复。请把每条回复分别存为一个文件。</translation>
    </message>
    <message>
      <source>The file is a tar archive, not a table. If it holds one, unpack it and open that.</source>
      <translation>这是 tar 归档文件，不是表格。如果其中有表格，请解压后再打开。</translation>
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
      <source>The file is no workbook, so it has no sheet to choose.</source>
      <translation>这个文件不是工作簿，没有工作表可选。</translation>
    </message>
    <message>
      <source>The file is not CSV, so it has no separator to choose.</source>
      <translation>这个文件不是 CSV，没有分隔符可选。</translation>
    </message>
    <message>
      <source>The file is not UTF-8 text. Save it as plain text, in UTF-8.</source>
      <translation>文件不是 UTF-8 文本。请另存为 UTF-8 编码的纯文本。</translation>
    </message>
    <message>
      <source>The file is not text in a known encoding.</source>
      <translation>此文件不是已知编码的文本。</translation>
    </message>
    <message>
      <source>The file is not text, so it has no encoding to choose.</source>
      <translation>这个文件不是文本，没有编码可选。</translation>
    </message>
    <message>
      <source>The file shows the {found} view, not {view}.</source>
      <translation>文件中是 {found} 视图，不是 {view}。</translation>
    </message>
    <message>
      <source>The first rows</source>
      <translation>前几个样本</translation>
    </message>
    <message>
      <source>The first rows of the file</source>
      <translation>文件的前几行</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>The gradient along {name}'s logit: {value} nats. A step goes against it.</source>
      <translation>损失对{name}的 logit 的梯度：{value} 奈特。每一步都朝它的反方向走。</translation>
    </message>
    <message>
      <source>The gradient is {formula}: each logit is pushed as hard as its share is wrong.</source>
      <translation>梯度是 {formula}：份额偏差多大，logit 受到的推力就多大。</translation>
    </message>
    <message>
      <source>The guesses in “{guess}” are not written as the labels are.</source>
      <translation>“{guess}”中猜测的写法与标签不同。</translation>
    </message>
    <message>
      <source>The id “{id}” is on {lines}. Each line counts as an example of its own.</source>
      <translation>编号“{id}”出现在{lines}。每一行都算作单独的样本。</translation>
    </message>
    <message>
      <source>The information gain, what the questions save on asking nothing: {gain}</source>
      <translation>信息增益，即提问比不提问省下的代价：{gain}</translation>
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
      <source>The label on line {line} is the mean of the others. Is that a row of means?</source>
      <translation>第 {line} 行的标签是其余标签的均值。这是一行平均值吗？</translation>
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
      <source>The labels may be spread over {columns}.</source>
      <translation>标签可能分布在{columns}这几列中。</translation>
    </message>
    <message>
      <source>The labels may be the model's own guesses: it is right in every row.</source>
      <translation>这些标签可能是模型自己的猜测：每个样本它都猜对了。</translation>
    </message>
    <message>
      <source>The labels may be the model's own guesses: one threshold on the predictions gives every one of them.</source>
      <translation>这些标签可能是模型自己的猜测：对预测取一个阈值，就能得到全部标签。</translation>
    </message>
    <message>
      <source>The labels must have 2 to {most} classes, but they have {count}.</source>
      <translation>标签须有 2 到 {most} 个类别，现在却有 {count} 个。</translation>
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
      <source>The line of PyTorch is on the clipboard. It gives the loss in nats.</source>
      <translation>这行 PyTorch 代码已复制到剪贴板。它算出的损失以奈特为单位。</translation>
    </message>
    <message>
      <source>The lists in {columns} are sorted by size, so their places stand for no class. Save the probabilities in the order of the classes.</source>
      <translation>{columns}中的列表按大小排序，位置不代表类别。请按类别的顺序保存概率。</translation>
    </message>
    <message>
      <source>The live number that the student is to move</source>
      <translation>让学生去改变的实时数值</translation>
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
      <source>The logit of {name}, the model's raw score: {value}</source>
      <translation>{name}的 logit，即模型的原始得分：{value}</translation>
    </message>
    <message>
      <source>The logit of {outcome}, the raw score behind $p̂$: {value}</source>
      <translation>{outcome} 的 logit，即 $p̂$ 背后的原始得分：{value}</translation>
    </message>
    <message>
      <source>The loss as a hill</source>
      <translation>损失曲面的剖面</translation>
    </message>
    <message>
      <source>The loss landscape</source>
      <translation>损失曲面</translation>
    </message>
    <message>
      <source>The loss of always predicting how often each class happens: {value}</source>
      <translation>总是按各类别的出现频率来预测时的损失：{value}</translation>
    </message>
    <message>
      <source>The loss's gradient along the logit of {outcome}: {value}</source>
      <translation>损失对“{outcome}”的 logit 的梯度：{value}</translation>
    </message>
    <message>
      <source>The lowest point of this hill. Beyond it, the loss rises again.</source>
      <translation>这条剖面的最低点。再往前，损失又会上升。</translation>
    </message>
    <message>
      <source>The lowest point: $w$ = {slope}, $b$ = {intercept}</source>
      <translation>最低点：$w$ = {slope}，$b$ = {intercept}</translation>
    </message>
    <message>
      <source>The lowest validation loss so far: {value}, at step {step}</source>
      <translation>目前最低的验证损失：{value}，在第 {step} 步</translation>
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
      <source>The model gave “{name}” a chance of {chance}.</source>
      <translation>模型给“{name}”的概率是 {chance}。</translation>
    </message>
    <message>
      <source>The model stopped without a result. It may need more memory.</source>
      <translation>模型没有给出结果就停止了，可能是内存不足。</translation>
    </message>
    <message>
      <source>The model trains on {training_rows} rows. What will its loss on the other {validation_rows} do?</source>
      <translation>模型用 {training_rows} 个样本训练。它在其余 {validation_rows} 个样本上的损失会怎样变化？</translation>
    </message>
    <message>
      <source>The model's guess, if the prediction is how sure it was</source>
      <translation>模型的猜测；此时预测表示它有多确定</translation>
    </message>
    <message>
      <source>The model's scores</source>
      <translation>模型的得分</translation>
    </message>
    <message>
      <source>The name of the lesson</source>
      <translation>课程的名称</translation>
    </message>
    <message>
      <source>The number of the selected row</source>
      <translation>选中样本的编号</translation>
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
      <source>The penguins</source>
      <translation>企鹅</translation>
    </message>
    <message>
      <source>The positive label “{value}” matches none of {columns}.</source>
      <translation>正类标签“{value}”与{columns}都不匹配。</translation>
    </message>
    <message>
      <source>The probability $p̂$ that softmax gives to {name}: {value}</source>
      <translation>softmax 给{name}的概率 $p̂$：{value}</translation>
    </message>
    <message>
      <source>The probability of a guess, or of what happened, is one number a row.</source>
      <translation>猜测或实际结果的概率，每个样本只能有一个数。</translation>
    </message>
    <message>
      <source>The race</source>
      <translation>赛跑</translation>
    </message>
    <message>
      <source>The reply has {count} choices, and the first is read.</source>
      <translation>这个回复有 {count} 个候选结果，只读取了第一个。</translation>
    </message>
    <message>
      <source>The rival: {cause}</source>
      <translation>对照模型：{cause}</translation>
    </message>
    <message>
      <source>The rows</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>The rows and the model</source>
      <translation>数据与模型</translation>
    </message>
    <message>
      <source>The rows are numbered from 1 to {count}.</source>
      <translation>样本的编号是从 1 到 {count}。</translation>
    </message>
    <message>
      <source>The rows are read with no labels, though {others} could hold them.</source>
      <translation>这些样本按无标签读取，但{others}有可能是标签。</translation>
    </message>
    <message>
      <source>The rows differ, first at row {row}: line {line} has {what} “{one}”, but the rival's line {rival_line} has “{other}”.</source>
      <translation>两边的样本从第 {row} 个起不一致：第 {line} 行的{what}是“{one}”，而对比模型的第 {rival_line} 行是“{other}”。</translation>
    </message>
    <message>
      <source>The rows differ, first at row {row}: one model has {rows} rows, the rival {other}.</source>
      <translation>两边的样本从第 {row} 个起不一致：一个模型有 {rows} 个样本，对比模型有 {other} 个。</translation>
    </message>
    <message>
      <source>The rows differ: before its line {line}, the rival lacks a row that the first model has. Leave out the same rows of both.</source>
      <translation>两边的样本不一致：对比模型在其第 {line} 行之前，缺少第一个模型有的一个样本。请让两边排除相同的样本。</translation>
    </message>
    <message>
      <source>The rows differ: before line {line}, the first model lacks a row that the rival has. Leave out the same rows of both.</source>
      <translation>两边的样本不一致：第一个模型在第 {line} 行之前，缺少对比模型有的一个样本。请让两边排除相同的样本。</translation>
    </message>
    <message>
      <source>The rows in which “{column}” is 0 look like padding.</source>
      <translation>“{column}”为 0 的样本看起来是填充。</translation>
    </message>
    <message>
      <source>The rows of {name} differ in length.</source>
      <translation>{name} 的各行长度不一致。</translation>
    </message>
    <message>
      <source>The run diverges</source>
      <translation>训练发散了</translation>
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
      <source>The scored texts differ from character {number} on: “{one}” against “{other}”.</source>
      <translation>两段被计分的文本从第 {number} 个字符起不同：一边是“{one}”，另一边是“{other}”。</translation>
    </message>
    <message>
      <source>The selected row</source>
      <translation>选中的样本</translation>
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
      <source>The stronger the shade, the more a character cost. A bar on top is off the scale.</source>
      <translation>颜色越深，字符的代价越高。顶上有横条的超出了刻度。</translation>
    </message>
    <message>
      <source>The stronger the shade, the more a token cost. A bar on top is off the scale.</source>
      <translation>底色越深，词元的代价越大。顶部有横线的超出了刻度。</translation>
    </message>
    <message>
      <source>The sum of the exponentials, which each is divided by: {value}</source>
      <translation>各指数之和，每个指数都要除以它：{value}</translation>
    </message>
    <message>
      <source>The table has no column of labels or tokens to leave rows out by.</source>
      <translation>表格没有标签列或词元列，无法据此排除样本。</translation>
    </message>
    <message>
      <source>The table has no column of labels, to say what happened.</source>
      <translation>表格没有说明实际结果的标签列。</translation>
    </message>
    <message>
      <source>The table has no column of numbers or of text.</source>
      <translation>表格中没有数字列或文本列。</translation>
    </message>
    <message>
      <source>The table has no column of probabilities, logits or losses.</source>
      <translation>表格中没有概率、logit 或损失列。</translation>
    </message>
    <message>
      <source>The table has no predictions beside the labels in “{label}”. Log loss needs the model's probabilities or logits; its guesses are not enough.</source>
      <translation>表格只有“{label}”中的标签，没有预测。对数损失需要模型给出的概率或 logit，只有猜测的类别是不够的。</translation>
    </message>
    <message>
      <source>The table has no predictions beside “{label}”. If that column holds the predictions, choose it as them, and take the labels from a second file.</source>
      <translation>除“{label}”外，表格中没有预测。如果这一列就是预测，请把它选为预测，并从另一个文件读取标签。</translation>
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
      <translation>表格的每个样本都要有标签和完整的预测。</translation>
    </message>
    <message>
      <source>The table needs a name for every row, or for none.</source>
      <translation>表格中的样本要么都有名称，要么都没有。</translation>
    </message>
    <message>
      <source>The table needs {count} columns of numbers and a column of labels.</source>
      <translation>表格需要 {count} 列数值和一列标签。</translation>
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
      <source>The text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>The text changed while the model ran, so its result is not shown.</source>
      <translation>模型运行期间文本变了，所以没有显示它的结果。</translation>
    </message>
    <message>
      <source>The text has {characters} characters, and {bytes} bytes in UTF-8. These numbers compare between models with different tokenizers.</source>
      <translation>文本共 {characters} 个字符，UTF-8 编码为 {bytes} 字节。即使模型的分词器不同，这些数字也可以比较。</translation>
    </message>
    <message>
      <source>The text is larger than {limit} MB. Open a part of it.</source>
      <translation>文本超过 {limit} MB。请只打开其中一部分。</translation>
    </message>
    <message>
      <source>The text may have up to {most} characters, but this would have {count}.</source>
      <translation>文本最多 {most} 个字符，而这样会有 {count} 个。</translation>
    </message>
    <message>
      <source>The text: {text}</source>
      <translation>文本：{text}</translation>
    </message>
    <message>
      <source>The tokenizer of {model} changes or drops part of this text, so its costs would be those of another text. Try another model.</source>
      <translation>{model} 的分词器会改动或丢掉这段文本的一部分，算出的就不是这段文本的代价了。请换一个模型。</translation>
    </message>
    <message>
      <source>The training text is empty.</source>
      <translation>训练文本是空的。</translation>
    </message>
    <message>
      <source>The tree gets {accuracy} of {rows} rows right, and saves {gain} {unit} a row on asking nothing.</source>
      <translation>这棵树在 {rows} 个样本上的准确率是 {accuracy}，比不提问时每个样本少花 {gain} {unit}。</translation>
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
      <source>The true probability $p$ of {name}, after label smoothing: {value}</source>
      <translation>标签平滑后，{name}的真实概率 $p$：{value}</translation>
    </message>
    <message>
      <source>The true probability $p$ of {name}: {value}</source>
      <translation>{name}的真实概率 $p$：{value}</translation>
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
      <source>The validation loss is above its start</source>
      <translation>验证损失比起点还高</translation>
    </message>
    <message>
      <source>The validation loss is at its lowest</source>
      <translation>验证损失正处于最低点</translation>
    </message>
    <message>
      <source>The validation loss is near its lowest</source>
      <translation>验证损失接近最低点</translation>
    </message>
    <message>
      <source>The validation loss is still falling</source>
      <translation>验证损失仍在下降</translation>
    </message>
    <message>
      <source>The validation loss turns back up</source>
      <translation>验证损失掉头回升</translation>
    </message>
    <message>
      <source>The version and the licences</source>
      <translation>版本与许可证</translation>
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
      <source>The whole text</source>
      <translation>全文</translation>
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
      <source>The {view} view opens no such file.</source>
      <translation>{view} 视图不能打开这种文件。</translation>
    </message>
    <message>
      <source>The {view} view takes no --{flag}.</source>
      <translation>{view} 视图不接受 --{flag}。</translation>
    </message>
    <message>
      <source>Their tokens differ, so they compare per character.</source>
      <translation>两者分词不同，因此按每个字符比较。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>There are too few rows for an interval.</source>
      <translation>样本太少，无法给出区间。</translation>
    </message>
    <message>
      <source>There are {logits} logits, so “{key}” needs {logits} values, not {count}.</source>
      <translation>有 {logits} 个 logit，所以“{key}”需要 {logits} 个值，而不是 {count} 个。</translation>
    </message>
    <message>
      <source>There are {rows} labels, but a scene holds 1 to {most}.</source>
      <translation>共有 {rows} 个标签，但一个场景只能有 1 到 {most} 个。</translation>
    </message>
    <message>
      <source>There are {rows} rows, but {count} weights.</source>
      <translation>样本有 {rows} 个，权重却有 {count} 个。</translation>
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
      <translation>没有第 {row} 个样本。新样本的编号是 {next}，并且要有 x 和 y。</translation>
    </message>
    <message>
      <source>There is no row {row}: the table has {rows}.</source>
      <translation>没有第 {row} 个样本：表中只有 {rows} 个。</translation>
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
      <source>These labels all count as not “{positive}”: {labels}.</source>
      <translation>这些标签都算作非“{positive}”：{labels}。</translation>
    </message>
    <message>
      <source>These labels count as one: {labels}.</source>
      <translation>这些标签算作同一类：{labels}。</translation>
    </message>
    <message>
      <source>These may be odds, or logits that are all above 0.</source>
      <translation>这些可能是几率，或是全都大于 0 的 logit。</translation>
    </message>
    <message>
      <source>These predictions typically gave {typical} to what happened, and cost {loss} {unit} a row.</source>
      <translation>这些预测给实际结果的典型概率为 {typical}，平均每个样本损失 {loss} {unit}。</translation>
    </message>
    <message>
      <source>These rows are read with no labels, so they take no positive label, no classes and no file of labels.</source>
      <translation>这些样本按无标签读取，因此不能指定正类标签、类别或标签文件。</translation>
    </message>
    <message>
      <source>These rows can't tell {first} and {rival} apart.</source>
      <translation>凭这些样本分不出 {first} 和 {rival} 的高下。</translation>
    </message>
    <message>
      <source>These rows can't tell.</source>
      <translation>凭这些样本分不出高下。</translation>
    </message>
    <message>
      <source>These rows have the same labels as {name}.</source>
      <translation>这些样本的标签与 {name} 相同。</translation>
    </message>
    <message>
      <source>These tokens don't spell a text as Language keeps it: whole characters, in NFC, with line feeds for line ends. Open the file in Predictions.</source>
      <translation>这些词元拼不出“语言”视图所用的文本：字符须完整，采用 NFC，并以换行符分行。请在“预测”视图中打开。</translation>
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
      <translation>这条曲线在 {rows} 个样本上的准确率是 {accuracy}。</translation>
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
      <source>This is another view. Use it with Add Step or Update Step.</source>
      <translation>这是另一个视图。可用“添加步骤”或“更新步骤”来采用它。</translation>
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
      <source>This is no file from “coinbag tokens”, nor a server's reply.</source>
      <translation>这既不是“coinbag tokens”生成的文件，也不是服务器的响应。</translation>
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
      <source>This looks like a training log, with a loss for each “{step}”. Scoring needs a line for each example. If these lines are examples, choose the scale “loss”.</source>
      <translation>这看起来是训练日志，每个“{step}”有一个损失。评分需要每个样本一行。如果这些行就是样本，请把尺度选为“损失”。</translation>
    </message>
    <message>
      <source>This model pays {loss} a character: as much as guessing among {perplexity} equally likely characters. That is its perplexity.
With it, this {bytes}-byte text could be packed into {packed}.</source>
      <translation>这个模型每个字符付出 {loss}，相当于在 {perplexity} 个等可能的字符中猜一个。这就是它的困惑度。
用它来压缩，这段 {bytes} 字节的文本要占 {packed} 字节。</translation>
    </message>
    <message>
      <source>This picture carries no scene. Open the file as coinbag exported it: other programs often drop the scene when they save a copy.</source>
      <translation>这张图片不含场景。请打开 coinbag 导出的原文件：其他程序另存时常会丢掉场景。</translation>
    </message>
    <message>
      <source>This picture was exported without its data. Open the table or the text to see it.</source>
      <translation>这张图片导出时未附带数据。请打开对应的表格或文本来查看。</translation>
    </message>
    <message>
      <source>This reply has no log-probabilities. Ask the server for “logprobs”.</source>
      <translation>这份响应里没有对数概率。请向服务器请求“logprobs”。</translation>
    </message>
    <message>
      <source>This reply has {tokens} tokens, but {logs} log-probabilities.</source>
      <translation>这份响应有 {tokens} 个词元，却有 {logs} 个对数概率。</translation>
    </message>
    <message>
      <source>This reply holds {count} texts, and Language shows one. Open the file in Predictions.</source>
      <translation>这份响应含有 {count} 段文本，而“语言”视图只显示一段。请在“预测”视图中打开。</translation>
    </message>
    <message>
      <source>This reply is damaged: {cause}.</source>
      <translation>这份响应已损坏：{cause}。</translation>
    </message>
    <message>
      <source>This result holds no writing. Run Neural Model adds some.</source>
      <translation>这份结果里没有模型写的文字。“运行神经网络模型”可以生成一些。</translation>
    </message>
    <message>
      <source>This row's label is spread over more than {most} classes.</source>
      <translation>这个样本的标签分布在 {most} 个以上的类别上。</translation>
    </message>
    <message>
      <source>This row's loss is infinite, which no finite logits can give.</source>
      <translation>这个样本的损失是无穷大，有限的 logit 得不出这样的损失。</translation>
    </message>
    <message>
      <source>This step has a mistake: {cause}</source>
      <translation>这一步有误：{cause}</translation>
    </message>
    <message>
      <source>This step keeps the changed scene, unless Add Step takes it for a new one.</source>
      <translation>修改后的场景会保留在这一步中，除非用“添加步骤”把它变成新的一步。</translation>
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
      <source>This view learns every class, so it takes no positive label.</source>
      <translation>此视图学习所有类别，因此不能指定正类标签。</translation>
    </message>
    <message>
      <source>This view reads no predictions, so it takes none of their flags.</source>
      <translation>此视图不读取预测，因此不接受与预测有关的选项。</translation>
    </message>
    <message>
      <source>Three Coins</source>
      <translation>三枚硬币</translation>
    </message>
    <message>
      <source>Three species, learnt from {rows} penguins</source>
      <translation>用 {rows} 只企鹅学会区分三个物种</translation>
    </message>
    <message>
      <source>Tick one column, or one for each class</source>
      <translation>勾选一列，或每个类别各一列</translation>
    </message>
    <message>
      <source>Tick the one-hot or soft label of each class</source>
      <translation>勾选每个类别的独热标签或软标签</translation>
    </message>
    <message>
      <source>Tick the right choice. Make the others the mistakes that people really make.</source>
      <translation>选中正确的选项。其余选项最好是人们真会犯的错误。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To run a neural model, add the extra coinbag[models]: in coinbag's folder, run pip install ".[models]", or start it with uv run --extra models coinbag.</source>
      <translation>要运行神经网络模型，需要可选组件 coinbag[models]：请在 coinbag 的文件夹里运行 pip install ".[models]"，或者用 uv run --extra models coinbag 启动。</translation>
    </message>
    <message>
      <source>To weigh the rows by “{column}”, choose it under Columns.</source>
      <translation>要按“{column}”给样本加权，请在“选择列”中选中它。</translation>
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
      <source>Too High a Learning Rate</source>
      <translation>学习率过高</translation>
    </message>
    <message>
      <source>Too few rows to tell.</source>
      <translation>样本太少，无法判断。</translation>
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
      <source>Train on a table of your own, with two numeric columns and 2 to 8 classes</source>
      <translation>用自己的表格训练：两列数值，2 到 8 个类别</translation>
    </message>
    <message>
      <source>Train on as many rows, chosen afresh at random</source>
      <translation>重新随机抽取同样多的样本来训练</translation>
    </message>
    <message>
      <source>Train the counted models on a UTF-8 text file of your own</source>
      <translation>用你自己的 UTF-8 文本文件训练计数模型</translation>
    </message>
    <message>
      <source>Trained Too Long</source>
      <translation>训练过久</translation>
    </message>
    <message>
      <source>Training and validation loss</source>
      <translation>训练损失与验证损失</translation>
    </message>
    <message>
      <source>Training and validation need at least {least} rows.</source>
      <translation>训练和验证至少需要 {least} 个样本。</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>Training loss at step {step}: {value}</source>
      <translation>第 {step} 步的训练损失：{value}</translation>
    </message>
    <message>
      <source>Training loss of {model}: {cost}.</source>
      <translation>{model}的训练损失：{cost}。</translation>
    </message>
    <message>
      <source>Training needs rows of both classes, but these have only one.</source>
      <translation>训练需要两个类别的样本，但这些样本只有一类。</translation>
    </message>
    <message>
      <source>Training text: {count} characters of model-written Chinese.</source>
      <translation>训练文本：由模型撰写的中文，共 {count} 个字符。</translation>
    </message>
    <message>
      <source>Training text: {count} characters of model-written English.</source>
      <translation>训练文本：由模型撰写的英文，共 {count} 个字符。</translation>
    </message>
    <message>
      <source>Training text: {count} characters.</source>
      <translation>训练文本：{count} 个字符。</translation>
    </message>
    <message>
      <source>Training text: {name}, {count} characters.</source>
      <translation>训练文本：{name}，共 {count} 个字符。</translation>
    </message>
    <message>
      <source>Training text: “{text}”, {count} characters.</source>
      <translation>训练文本：“{text}”，共 {count} 个字符。</translation>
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
      <source>Two files open as two models, but {path} is no table.</source>
      <translation>两个文件会作为两个模型打开，但 {path} 不是表格。</translation>
    </message>
    <message>
      <source>Type Your Own Text</source>
      <translation>输入自己的文本</translation>
    </message>
    <message>
      <source>Type a Value</source>
      <translation>输入数值</translation>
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
      <source>Type a whole number from {low} to {high}.</source>
      <translation>请输入 {low} 到 {high} 之间的整数。</translation>
    </message>
    <message>
      <source>Type another name for this colour</source>
      <translation>给这种颜色另起一个名字</translation>
    </message>
    <message>
      <source>Type each class's share of the truth, as a teacher model might give it</source>
      <translation>输入各类别的真实概率，就像教师模型给出的那样</translation>
    </message>
    <message>
      <source>Type each logit, or step it with the arrow keys</source>
      <translation>输入各个 logit，或用方向键微调</translation>
    </message>
    <message>
      <source>Type it as 0.25, 1/4 or 25%</source>
      <translation>可输入 0.25、1/4 或 25%</translation>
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
      <source>Type or paste a text in the place of this one</source>
      <translation>输入或粘贴一段文本，替换现在这段</translation>
    </message>
    <message>
      <source>Type or paste a text. Escape leaves it.</source>
      <translation>输入或粘贴文本。按 Esc 退出。</translation>
    </message>
    <message>
      <source>Type something here.</source>
      <translation>在这里输入文字。</translation>
    </message>
    <message>
      <source>Type the Logits</source>
      <translation>输入 logit</translation>
    </message>
    <message>
      <source>Type the Seed</source>
      <translation>输入种子</translation>
    </message>
    <message>
      <source>Type the labels and the predictions, or add a row</source>
      <translation>输入标签和预测，或添加样本</translation>
    </message>
    <message>
      <source>Typing</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Uncover Next</source>
      <translation>揭开下一个</translation>
    </message>
    <message>
      <source>Under {name} a row pushes with {formula}: here, {value}.</source>
      <translation>用{name}时，一个样本的推力是 {formula}：此处为 {value}。</translation>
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
      <source>Untick this to offer only those ticked below</source>
      <translation>取消勾选后，只提供下面勾选的项</translation>
    </message>
    <message>
      <source>Up to {most} rows can be changed by hand.</source>
      <translation>最多可以手动修改 {most} 个样本。</translation>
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
      <source>Validation accuracy</source>
      <translation>验证准确率</translation>
    </message>
    <message>
      <source>Validation accuracy at step {step}: {value}</source>
      <translation>第 {step} 步的验证准确率：{value}</translation>
    </message>
    <message>
      <source>Validation loss at step {step}: {value}</source>
      <translation>第 {step} 步的验证损失：{value}</translation>
    </message>
    <message>
      <source>Validation rows</source>
      <translation>验证样本</translation>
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
      <source>What a student who picks this choice is told</source>
      <translation>学生选择这一项后看到的话</translation>
    </message>
    <message>
      <source>What assuming {assumed} costs, for every truth. It touches where $p = p̂$.</source>
      <translation>在各种真实概率下，假设为 {assumed} 的代价。切点在 $p = p̂$ 处。</translation>
    </message>
    <message>
      <source>What comes next? And how sure are you?</source>
      <translation>接下来是什么？你有多大把握？</translation>
    </message>
    <message>
      <source>What does a framework's cross-entropy loss do with my logits?</source>
      <translation>框架里的交叉熵损失拿我的 logit 做了什么？</translation>
    </message>
    <message>
      <source>What does a language model's loss mean?</source>
      <translation>语言模型的损失是什么意思？</translation>
    </message>
    <message>
      <source>What does it cost to assume p̂ when the truth is p?</source>
      <translation>真实概率是 p，却假设为 p̂，代价是多少？</translation>
    </message>
    <message>
      <source>What each character costs</source>
      <translation>每个字符的代价</translation>
    </message>
    <message>
      <source>What each outcome costs</source>
      <translation>每种结果的代价</translation>
    </message>
    <message>
      <source>What each row costs</source>
      <translation>每个样本的损失</translation>
    </message>
    <message>
      <source>What each token costs</source>
      <translation>每个词元的代价</translation>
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
      <source>What it costs</source>
      <translation>代价是多少</translation>
    </message>
    <message>
      <source>What kind of number a prediction is</source>
      <translation>预测是哪一种数</translation>
    </message>
    <message>
      <source>What share does softmax give each class, and what is the loss?</source>
      <translation>softmax 分给各类别多少份额？损失是多少？</translation>
    </message>
    <message>
      <source>What surprised the model</source>
      <translation>什么让模型感到意外</translation>
    </message>
    <message>
      <source>What the model writes</source>
      <translation>模型写出的文字</translation>
    </message>
    <message>
      <source>What you got right</source>
      <translation>答对的题</translation>
    </message>
    <message>
      <source>What you got wrong</source>
      <translation>答错的题</translation>
    </message>
    <message>
      <source>What your answers cost, and which were wrong</source>
      <translation>你的答案的代价，以及哪些答错了</translation>
    </message>
    <message>
      <source>Where the rows lie</source>
      <translation>样本的分布</translation>
    </message>
    <message>
      <source>Where the selected question parts the rows.</source>
      <translation>选中的问题在哪里划分样本。</translation>
    </message>
    <message>
      <source>Where the training loss lies far below the bar, the model has only memorised.</source>
      <translation>训练损失远低于柱高时，说明模型只是在死记硬背。</translation>
    </message>
    <message>
      <source>Where they differ most</source>
      <translation>差别最大的样本</translation>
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
      <source>Whether the number must fall or rise</source>
      <translation>这个数值需要降低还是升高</translation>
    </message>
    <message>
      <source>Which character will cost the most? And which model will pay the least?</source>
      <translation>哪个字符的代价最高？哪个模型付出的最少？</translation>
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
      <source>Which columns hold the features: {columns}?</source>
      <translation>哪些列是特征：{columns}？</translation>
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
      <translation>对这 {rows} 个样本，哪个问题能问出最多信息？</translation>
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
      <source>Why Squared Error Stalls</source>
      <translation>平方误差为何停滞</translation>
    </message>
    <message>
      <source>Why does the validation loss rise while accuracy holds?</source>
      <translation>为什么准确率不变，验证损失却在上升？</translation>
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
      <translation>样本超过 {rows} 个时，一次训练最多 {steps} 步。</translation>
    </message>
    <message>
      <source>With no question asked, all {rows} rows get the same chance, at a mean cost of {loss} {unit}.</source>
      <translation>不提问时，{rows} 个样本得到的概率都相同，平均损失是 {loss} {unit}。</translation>
    </message>
    <message>
      <source>With no smoothing, what the model never saw in training has a chance of 0. One such character is enough to make the loss ∞.</source>
      <translation>没有平滑时，训练中从未见过的情况概率为 0。只要有一个这样的字符，损失就是 ∞。</translation>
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
      <source>Write a formula as {wanted}, not as {typed}.</source>
      <translation>公式请写成 {wanted}，而不是 {typed}。</translation>
    </message>
    <message>
      <source>Write a share from 0 to 1, such as 0.9 for 90%.</source>
      <translation>请写 0 到 1 之间的比例，例如用 0.9 表示 90%。</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>写作</translation>
    </message>
    <message>
      <source>You answered {answered} of {count} questions, and got {right} right.</source>
      <translation>{count} 道题中你回答了 {answered} 道，答对 {right} 道。</translation>
    </message>
    <message>
      <source>You gave no answer here.</source>
      <translation>这道题你没有作答。</translation>
    </message>
    <message>
      <source>You have answered none of this lesson's questions. Pick a choice, and say how sure you are: each answer is then charged its log loss, as a forecast is.</source>
      <translation>这节课的问题你还一道都没有回答。选一个答案，再说说你有多大把握：每个答案都会像预报一样，按对数损失计算代价。</translation>
    </message>
    <message>
      <source>You know that answer already. Ask about some of the colours, not all.</source>
      <translation>这个答案你已经知道了。请只问其中几种颜色，不要全选。</translation>
    </message>
    <message>
      <source>You left this lesson at step {number}.</source>
      <translation>你上次学到第 {number} 步。</translation>
    </message>
    <message>
      <source>You said {choice}, {sure} sure, which cost {cost}.</source>
      <translation>你选了 {choice}，把握为 {sure}，代价是 {cost}。</translation>
    </message>
    <message>
      <source>You said {letter}, {sure} sure, which costs {loss} {unit}. Guessing costs {guess}.</source>
      <translation>你选了 {letter}，把握为 {sure}，代价是 {loss} {unit}。盲猜的代价是 {guess}。</translation>
    </message>
    <message>
      <source>You said {letter}, {sure} sure.</source>
      <translation>你选了 {letter}，把握为 {sure}。</translation>
    </message>
    <message>
      <source>You were a forecaster too</source>
      <translation>你也当了一回预报员</translation>
    </message>
    <message>
      <source>Your Answers</source>
      <translation>我的答案</translation>
    </message>
    <message>
      <source>Your answer:</source>
      <translation>你的答案：</translation>
    </message>
    <message>
      <source>Your changes to step {number} were not kept. {key} brings them back.</source>
      <translation>你对第 {number} 步的改动没有保留。按 {key} 可以找回。</translation>
    </message>
    <message>
      <source>Your choice gets {share}, and the others share the rest</source>
      <translation>你的选项得到 {share}，其余选项平分剩下的概率</translation>
    </message>
    <message>
      <source>Your forecasts cost as much as blind guessing.</source>
      <translation>你的预测的代价与盲猜相同。</translation>
    </message>
    <message>
      <source>Your forecasts cost less than blind guessing.</source>
      <translation>你的预测的代价低于盲猜。</translation>
    </message>
    <message>
      <source>Your forecasts cost more than blind guessing: be less sure when in doubt.</source>
      <translation>你的预测的代价高于盲猜：拿不准时，别太有把握。</translation>
    </message>
    <message>
      <source>Your own panel titles</source>
      <translation>自定义面板标题</translation>
    </message>
    <message>
      <source>Your text costs {cost} a character to {model}.</source>
      <translation>对{model}而言，你的文本每个字符的代价是 {cost}。</translation>
    </message>
    <message>
      <source>Your text has {count} that it lacks.</source>
      <translation>你的文本里有 {count} 个字符是它没有的。</translation>
    </message>
    <message>
      <source>Your tree</source>
      <translation>你的树</translation>
    </message>
    <message>
      <source>Your tree is as good as the best: its questions come to {yours} on average.</source>
      <translation>你的树和最优的树一样好：平均要问 {yours} 个问题。</translation>
    </message>
    <message>
      <source>Your tree is made for this bag.</source>
      <translation>你的问题树是为这个袋子设计的。</translation>
    </message>
    <message>
      <source>Your tree rules out a colour that does come, and so never finds it.</source>
      <translation>你的树排除了一种确实会出现的颜色，所以永远问不出它。</translation>
    </message>
    <message>
      <source>Your tree was made for another bag, so its questions come to {yours} on average, where {best} would do.</source>
      <translation>你的树是为另一个袋子设计的，所以平均要问 {yours} 个问题，而本来 {best} 个就够了。</translation>
    </message>
    <message>
      <source>Your tree's mean number of questions: {value}</source>
      <translation>你的问题树的平均问题数：{value}</translation>
    </message>
    <message>
      <source>a bigger disc holds more rows</source>
      <translation>圆越大
样本越多</translation>
    </message>
    <message>
      <source>a chance of {chance}, which costs {cost}.</source>
      <translation>概率 {chance}，代价 {cost}。</translation>
    </message>
    <message>
      <source>a column for each class</source>
      <translation>每个类别一列</translation>
    </message>
    <message>
      <source>a list in square brackets</source>
      <translation>方括号中的列表</translation>
    </message>
    <message>
      <source>a model that knows nothing</source>
      <translation>一无所知的模型</translation>
    </message>
    <message>
      <source>a model that knows only how common each character is</source>
      <translation>只知道字符频率的模型</translation>
    </message>
    <message>
      <source>a model that looks 1 character back</source>
      <translation>回看 1 个字符的模型</translation>
    </message>
    <message>
      <source>a model that looks {count} characters back</source>
      <translation>回看 {count} 个字符的模型</translation>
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
      <translation>从 {all} 个样本中随机抽取的 {rows} 个</translation>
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
      <source>accuracy</source>
      <translation>准确率</translation>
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
      <source>accuracy, in %</source>
      <translation>准确率（%）</translation>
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
      <source>area {value}</source>
      <translation>面积 {value}</translation>
    </message>
    <message>
      <source>area: how many rows</source>
      <translation>面积表示样本数</translation>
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
      <source>at least</source>
      <translation>至少</translation>
    </message>
    <message>
      <source>at least {bound} {things}</source>
      <translation>{things}至少 {bound}</translation>
    </message>
    <message>
      <source>at most</source>
      <translation>至多</translation>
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
      <source>bee</source>
      <translation>蜜蜂</translation>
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
      <translation>喙长</translation>
    </message>
    <message>
      <source>bill length (mm)</source>
      <translation>喙长（毫米）</translation>
    </message>
    <message>
      <source>bits</source>
      <translation>比特</translation>
    </message>
    <message>
      <source>bits a byte</source>
      <translation>每字节比特数</translation>
    </message>
    <message>
      <source>bits a character</source>
      <translation>每字符比特数</translation>
    </message>
    <message>
      <source>bits in all</source>
      <translation>总比特数</translation>
    </message>
    <message>
      <source>bits/byte</source>
      <translation>比特/字节</translation>
    </message>
    <message>
      <source>bits/char</source>
      <translation>比特/字符</translation>
    </message>
    <message>
      <source>blind guessing</source>
      <translation>盲猜</translation>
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
      <source>body mass (g)</source>
      <translation>体重（克）</translation>
    </message>
    <message>
      <source>both columns</source>
      <translation>双栏</translation>
    </message>
    <message>
      <source>brown</source>
      <translation>棕色</translation>
    </message>
    <message>
      <source>building a tree</source>
      <translation>搭建提问树</translation>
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
      <source>came: {cost}</source>
      <translation>出现了：{cost}</translation>
    </message>
    <message>
      <source>cat</source>
      <translation>猫</translation>
    </message>
    <message>
      <source>certain and wrong: {rows} in all</source>
      <translation>完全肯定却错了：共 {rows} 个样本</translation>
    </message>
    <message>
      <source>chance $p̂$ of {name}</source>
      <translation>“{name}”的概率 $p̂$</translation>
    </message>
    <message>
      <source>choosing the model</source>
      <translation>选择模型</translation>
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
      <source>coins found</source>
      <translation>猜出的硬币数</translation>
    </message>
    <message>
      <source>context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>context: characters that it looks back</source>
      <translation>上下文：回看的字符数</translation>
    </message>
    <message>
      <source>costs {cost}</source>
      <translation>代价 {cost}</translation>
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
      <source>dog</source>
      <translation>狗</translation>
    </message>
    <message>
      <source>dry</source>
      <translation>晴天</translation>
    </message>
    <message>
      <source>each ÷ {total}; sum 1</source>
      <translation>各除以 {total}，和为 1</translation>
    </message>
    <message>
      <source>elk</source>
      <translation>麋鹿</translation>
    </message>
    <message>
      <source>entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>entropy {value}</source>
      <translation>熵 {value}</translation>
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
      <source>expected next</source>
      <translation>模型的预期</translation>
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
      <source>fox</source>
      <translation>狐狸</translation>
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
      <source>gradient {value}</source>
      <translation>梯度 {value}</translation>
    </message>
    <message>
      <source>gradient {value}: lower it</source>
      <translation>梯度 {value}：调低 logit</translation>
    </message>
    <message>
      <source>gradient {value}: raise its logit</source>
      <translation>梯度 {value}：调高 logit</translation>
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
      <source>hen</source>
      <translation>母鸡</translation>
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
      <source>ignore is {value}, but y holds numbers.</source>
      <translation>ignore 是 {value}，但 y 中是数字。</translation>
    </message>
    <message>
      <source>ignore needs one label a row, but y has the shape {y}, a distribution a row. For one prediction at each step of a sequence, give predicted a last axis of length 1.</source>
      <translation>ignore 要求每个样本一个标签，但 y 的形状为 {y}，即每个样本一个分布。若序列的每一步只有一个预测，请给 predicted 加上长度为 1 的最后一维。</translation>
    </message>
    <message>
      <source>in all, in nats: {total}</source>
      <translation>合计（奈特）：{total}</translation>
    </message>
    <message>
      <source>in “picked”, the text has only {count} characters.</source>
      <translation>“picked”超出范围：文本只有 {count} 个字符。</translation>
    </message>
    <message>
      <source>in “{key}”, the length must be {limit}.</source>
      <translation>“{key}”的长度必须 {limit}。</translation>
    </message>
    <message>
      <source>in “{key}”, the text is not valid Unicode.</source>
      <translation>在“{key}”中，文本不是有效的 Unicode。</translation>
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
      <source>information gain</source>
      <translation>信息增益</translation>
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
      <source>knows
nothing</source>
      <translation>一无
所知</translation>
    </message>
    <message>
      <source>label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>label of row {row}</source>
      <translation>样本 {row} 的标签</translation>
    </message>
    <message>
      <source>label smoothing</source>
      <translation>标签平滑</translation>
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
      <source>letting it write</source>
      <translation>让模型写作</translation>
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
      <source>lines {lines}</source>
      <translation>第 {lines} 行</translation>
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
      <source>logit of {name}</source>
      <translation>{name}的 logit</translation>
    </message>
    <message>
      <source>logit of {outcome}, $z = ln(p̂ / (1 − p̂))$</source>
      <translation>{outcome} 的 logit，$z = ln(p̂ / (1 − p̂))$</translation>
    </message>
    <message>
      <source>logits</source>
      <translation>logit</translation>
    </message>
    <message>
      <source>logits $z$</source>
      <translation>logit $z$</translation>
    </message>
    <message>
      <source>logits $z$: any numbers</source>
      <translation>logit $z$：可以是任何数</translation>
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
      <source>loss in nats</source>
      <translation>损失（奈特）</translation>
    </message>
    <message>
      <source>losses: {columns}</source>
      <translation>损失：{columns}</translation>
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
      <source>lowest {value}</source>
      <translation>最低 {value}</translation>
    </message>
    <message>
      <source>lowest {value}, at step {step}</source>
      <translation>最低 {value}，在第 {step} 步</translation>
    </message>
    <message>
      <source>lowest, and flat</source>
      <translation>最低，而且是平的</translation>
    </message>
    <message>
      <source>lowest, at step {step}</source>
      <translation>最低，在第 {step} 步</translation>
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
      <source>mean cross entropy, in {unit}</source>
      <translation>平均交叉熵（{unit}）</translation>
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
      <source>mean number of questions</source>
      <translation>平均提问次数</translation>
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
      <source>model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>name of class {number}</source>
      <translation>第 {number} 个类别的名称</translation>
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
      <source>neural
model</source>
      <translation>神经网络
模型</translation>
    </message>
    <message>
      <source>neural model</source>
      <translation>神经网络模型</translation>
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
      <source>never seen in training, so a shorter context stands in</source>
      <translation>训练中从未见过，改用更短的上下文</translation>
    </message>
    <message>
      <source>new line</source>
      <translation>换行</translation>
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
      <source>not run</source>
      <translation>未运行</translation>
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
      <source>others</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>owl</source>
      <translation>猫头鹰</translation>
    </message>
    <message>
      <source>p and q cannot be matched by name, since a name occurs twice.</source>
      <translation>有名称重复出现，无法按名称对应 p 和 q。</translation>
    </message>
    <message>
      <source>p has the shape {shape}, but a tree is for one bag.</source>
      <translation>p 的形状为 {shape}，但一棵树只对应一个袋子。</translation>
    </message>
    <message>
      <source>packed size in bytes</source>
      <translation>压缩后的字节数</translation>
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
      <source>perplexity</source>
      <translation>困惑度</translation>
    </message>
    <message>
      <source>perplexity {perplexity}</source>
      <translation>困惑度 {perplexity}</translation>
    </message>
    <message>
      <source>picking a character</source>
      <translation>选择字符</translation>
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
      <translation>样本 {row} 的预测</translation>
    </message>
    <message>
      <source>predictions</source>
      <translation>预测</translation>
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
      <source>probability of the true class</source>
      <translation>真实类别的概率</translation>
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
      <source>right:</source>
      <translation>判对了：</translation>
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
      <translation>样本</translation>
    </message>
    <message>
      <source>row's value</source>
      <translation>特征值</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>rows skipped for a missing value: {rows}</source>
      <translation>因缺失值而跳过的样本数：{rows}</translation>
    </message>
    <message>
      <source>rows, and 95% range</source>
      <translation>样本数和 95% 区间</translation>
    </message>
    <message>
      <source>rows: {rows}</source>
      <translation>样本数：{rows}</translation>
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
      <source>size of its gradient</source>
      <translation>梯度大小</translation>
    </message>
    <message>
      <source>size of its gradient, along the logit</source>
      <translation>损失对 logit 的梯度大小</translation>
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
      <source>slope {slope}</source>
      <translation>斜率 {slope}</translation>
    </message>
    <message>
      <source>smoothing</source>
      <translation>平滑</translation>
    </message>
    <message>
      <source>smoothing is {value}, but must lie between 0 and 1, such as 0.1.</source>
      <translation>smoothing 为 {value}，但它必须在 0 到 1 之间，例如 0.1。</translation>
    </message>
    <message>
      <source>softmax</source>
      <translation>softmax</translation>
    </message>
    <message>
      <source>softmax $p̂$</source>
      <translation>softmax $p̂$</translation>
    </message>
    <message>
      <source>softmax $p̂$ at {t}</source>
      <translation>{t} 时的 softmax $p̂$</translation>
    </message>
    <message>
      <source>softmax $p̂$ at {t}, beside the truth $p$</source>
      <translation>{t} 时的 softmax $p̂$ 与真实概率 $p$</translation>
    </message>
    <message>
      <source>softmax $p̂$, beside the truth $p$</source>
      <translation>softmax $p̂$ 与真实概率 $p$</translation>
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
      <source>sum {total}</source>
      <translation>和为 {total}</translation>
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
      <source>sure and wrong:</source>
      <translation>很有把握却判错：</translation>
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
      <source>the buttons that draw coins</source>
      <translation>抽硬币按钮</translation>
    </message>
    <message>
      <source>the choice of a row</source>
      <translation>样本的选择</translation>
    </message>
    <message>
      <source>the game's buttons</source>
      <translation>游戏按钮</translation>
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
      <source>the picked character's cost</source>
      <translation>所选字符的代价</translation>
    </message>
    <message>
      <source>the rival loss's buttons</source>
      <translation>对比损失的按钮</translation>
    </message>
    <message>
      <source>the rival's accuracy</source>
      <translation>对手的准确率</translation>
    </message>
    <message>
      <source>the rival's average</source>
      <translation>对手的平均损失</translation>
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
      <translation>该样本的损失：{cost}</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>to the nearest coin</source>
      <translation>硬币数已取整</translation>
    </message>
    <message>
      <source>to {model}</source>
      <translation>对{model}而言</translation>
    </message>
    <message>
      <source>to {model}; a token's shade is its cost spread over its characters</source>
      <translation>对 {model} 而言；颜色深浅是词元的代价平摊到每个字符</translation>
    </message>
    <message>
      <source>to {model}; click the text to type your own</source>
      <translation>对{model}而言；点击文本即可自己输入</translation>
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
      <source>training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>training loss: the same, for its training text</source>
      <translation>训练损失：在训练文本上的代价</translation>
    </message>
    <message>
      <source>training rows</source>
      <translation>训练样本数</translation>
    </message>
    <message>
      <source>training step</source>
      <translation>训练步数</translation>
    </message>
    <message>
      <source>training steps</source>
      <translation>训练步数</translation>
    </message>
    <message>
      <source>training {value}</source>
      <translation>训练 {value}</translation>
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
      <source>true probability of {name}</source>
      <translation>{name}的真实概率</translation>
    </message>
    <message>
      <source>typing the text</source>
      <translation>输入文本</translation>
    </message>
    <message>
      <source>up to {cost}</source>
      <translation>最高 {cost}</translation>
    </message>
    <message>
      <source>validation accuracy</source>
      <translation>验证准确率</translation>
    </message>
    <message>
      <source>validation loss</source>
      <translation>验证损失</translation>
    </message>
    <message>
      <source>validation {value}</source>
      <translation>验证 {value}</translation>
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
      <source>weights has the shape {weights}, but the rows have {rows}.</source>
      <translation>weights 的形状为 {weights}，而样本的形状为 {rows}。</translation>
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
      <source>what the model expected next</source>
      <translation>模型预期接下来是什么</translation>
    </message>
    <message>
      <source>what the model expected, from 1 case in training</source>
      <translation>模型的预期，来自训练中的 1 例</translation>
    </message>
    <message>
      <source>what the model expected, from {times} cases in training</source>
      <translation>模型的预期，来自训练中的 {times} 例</translation>
    </message>
    <message>
      <source>while its accuracy holds</source>
      <translation>而准确率保持不变</translation>
    </message>
    <message>
      <source>whole ones, on average; the cross entropy is {bits} bits</source>
      <translation>平均值，每枚的提问次数为整数；交叉熵为 {bits} 比特</translation>
    </message>
    <message>
      <source>whole ones, on average; the entropy is {bits} bits</source>
      <translation>平均值，每枚的提问次数为整数；熵为 {bits} 比特</translation>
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
      <source>wrong:</source>
      <translation>判错了：</translation>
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
      <source>y has the shape {y}, which does not fit predicted's {predicted}. The classes must be predicted's last axis.</source>
      <translation>y 的形状为 {y}，与 predicted 的形状 {predicted} 不匹配。类别必须位于 predicted 的最后一维。</translation>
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
      <source>y[{row}] is “{label}”, which names no class. If it is padding, give ignore={label}.</source>
      <translation>y[{row}] 为“{label}”，不对应任何类别。如果它是填充，请指定 ignore={label}。</translation>
    </message>
    <message>
      <source>yak</source>
      <translation>牦牛</translation>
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
      <source>your mean log loss</source>
      <translation>你的平均对数损失</translation>
    </message>
    <message>
      <source>your mean so far (coins: {count})</source>
      <translation>你目前的均值（{count} 枚硬币）</translation>
    </message>
    <message>
      <source>your text</source>
      <translation>你的文本</translation>
    </message>
    <message>
      <source>yours: {mean}</source>
      <translation>你的：{mean}</translation>
    </message>
    <message>
      <source>{cause} For logits, or the log-probabilities of all classes, give logits=True.</source>
      <translation>{cause}如果是 logit 或各类别的对数概率，请传入 logits=True。</translation>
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
      <source>{classes} classes, learnt from {rows} rows</source>
      <translation>用 {rows} 个样本学会区分 {classes} 个类别</translation>
    </message>
    <message>
      <source>{colours}?</source>
      <translation>{colours}？</translation>
    </message>
    <message>
      <source>{columns} is each row's loss, in nats.</source>
      <translation>{columns}是每个样本的损失，单位为奈特。</translation>
    </message>
    <message>
      <source>{columns} is read as the probability of “{named}”, as its name says.</source>
      <translation>按照列名，{columns}被读作“{named}”的概率。</translation>
    </message>
    <message>
      <source>{columns} is the {scale} that was given to what happened.</source>
      <translation>{columns}是给实际结果的{scale}。</translation>
    </message>
    <message>
      <source>{command} works only inside a formula, between $ signs.</source>
      <translation>{command} 只能用在公式中，即 $ 与 $ 之间。</translation>
    </message>
    <message>
      <source>{cost} of the true class, in {unit}</source>
      <translation>真实类别的 {cost}（{unit}）</translation>
    </message>
    <message>
      <source>{cost}, in {unit}</source>
      <translation>{cost}（{unit}）</translation>
    </message>
    <message>
      <source>{cost}, weighted by $p$, in {unit}</source>
      <translation>{cost}，按 $p$ 加权（{unit}）</translation>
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
      <source>{feature}; filled: training</source>
      <translation>{feature}；实心：训练样本</translation>
    </message>
    <message>
      <source>{feature}; filled: training, hollow: validation</source>
      <translation>{feature}；实心：训练样本，空心：验证样本</translation>
    </message>
    <message>
      <source>{feature}; the deeper the shade, the surer the model</source>
      <translation>{feature}；底色越浓，模型越有把握</translation>
    </message>
    <message>
      <source>{file} has no page {page}: its last is page {count}.</source>
      <translation>{file} 没有第 {page} 页：最后一页是第 {count} 页。</translation>
    </message>
    <message>
      <source>{file} has no {what} for {count} of the ids: {ids}.</source>
      <translation>{file} 中有 {count} 个编号没有{what}：{ids}。</translation>
    </message>
    <message>
      <source>{file} is damaged, or is no PDF.</source>
      <translation>{file} 已损坏，或者不是 PDF。</translation>
    </message>
    <message>
      <source>{file} is damaged, or is no PNG or JPEG.</source>
      <translation>{file} 已损坏，或者不是 PNG 或 JPEG。</translation>
    </message>
    <message>
      <source>{file} is locked with a password. Save a copy without one.</source>
      <translation>{file} 有密码保护。请另存一份没有密码的副本。</translation>
    </message>
    <message>
      <source>{file} is missing from the lesson's folder.</source>
      <translation>课程所在的文件夹中找不到 {file}。</translation>
    </message>
    <message>
      <source>{file} is no PDF, PNG or JPEG.</source>
      <translation>{file} 不是 PDF、PNG 或 JPEG。</translation>
    </message>
    <message>
      <source>{file} is outside the lesson's folder. Put the file in that folder.</source>
      <translation>{file} 不在课程所在的文件夹中。请把它放进该文件夹。</translation>
    </message>
    <message>
      <source>{file} is too large: a file of slides holds up to {most} MB.</source>
      <translation>{file} 太大：幻灯片文件最大为 {most} MB。</translation>
    </message>
    <message>
      <source>{file} is too large: a picture holds up to {most} million pixels.</source>
      <translation>{file} 太大：图片最多为 {most} 百万像素。</translation>
    </message>
    <message>
      <source>{file} repeats ids, first on line {line}: {ids}.</source>
      <translation>{file} 中有重复的编号，最早在第 {line} 行：{ids}。</translation>
    </message>
    <message>
      <source>{file}, page {page}</source>
      <translation>{file}，第 {page} 页</translation>
    </message>
    <message>
      <source>{file}: {cause}</source>
      <translation>{file}：{cause}</translation>
    </message>
    <message>
      <source>{first} and {rival} cost the same in every row.</source>
      <translation>{first} 和 {rival} 在每个样本上的代价都相同。</translation>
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
      <source>{letter} is right</source>
      <translation>{letter} 是正确答案</translation>
    </message>
    <message>
      <source>{losses}; label smoothing {smoothing}</source>
      <translation>{losses}；标签平滑 {smoothing}</translation>
    </message>
    <message>
      <source>{loss}, if {outcome}</source>
      <translation>{loss}，若 {outcome}</translation>
    </message>
    <message>
      <source>{loss}: a plateau</source>
      <translation>{loss}：有平坦区</translation>
    </message>
    <message>
      <source>{loss}: no lowest point</source>
      <translation>{loss}：没有最低点</translation>
    </message>
    <message>
      <source>{loss}: no plateau</source>
      <translation>{loss}：没有平坦区</translation>
    </message>
    <message>
      <source>{loss}: one bowl</source>
      <translation>{loss}：只有一个谷底</translation>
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
      <source>{menu}: {name}</source>
      <translation>{menu}：{name}</translation>
    </message>
    <message>
      <source>{model} has no safetensors weights, the only kind that coinbag loads.</source>
      <translation>{model} 没有 safetensors 格式的权重，而 coinbag 只加载这种格式。</translation>
    </message>
    <message>
      <source>{model} has no token that marks the start of a text.</source>
      <translation>{model} 没有表示文本开头的词元。</translation>
    </message>
    <message>
      <source>{model} is no causal language model: it does not guess each token from those before it.</source>
      <translation>{model} 不是因果语言模型：它不是只根据前面的词元来预测下一个。</translation>
    </message>
    <message>
      <source>{model} lacks some of a language model's weights.</source>
      <translation>{model} 缺少语言模型的部分权重。</translation>
    </message>
    <message>
      <source>{model} needs code of its own, which coinbag never runs.</source>
      <translation>{model} 需要运行它自带的代码，而 coinbag 从不这样做。</translation>
    </message>
    <message>
      <source>{model} pays {token_loss} a token: as much as guessing among {perplexity} equally likely tokens. That is its perplexity.
Over the characters it comes to {loss} each, so this {bytes}-byte text could be packed into {packed}.</source>
      <translation>{model} 每个词元付出 {token_loss}，相当于在 {perplexity} 个等可能的词元中猜一个。这就是它的困惑度。
平摊到每个字符是 {loss}。用它来压缩，这段 {bytes} 字节的文本要占 {packed} 字节。</translation>
    </message>
    <message>
      <source>{name} better</source>
      <translation>{name} 更好</translation>
    </message>
    <message>
      <source>{name} costs {cost}, and counts with the weight {weight}.</source>
      <translation>{name}的代价是 {cost}，权重为 {weight}。</translation>
    </message>
    <message>
      <source>{name} exists already, and more may. Replace them?</source>
      <translation>{name} 已存在，可能还有其他同名文件。要替换吗？</translation>
    </message>
    <message>
      <source>{name} in {ones} of {rows} rows, so this leaf assumes $p̂$ = {chance}. Its entropy is {cost}.</source>
      <translation>{rows} 个样本中有 {ones} 个是{name}，所以这个叶节点假设 $p̂$ = {chance}。它的熵是 {cost}。</translation>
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
      <source>{name}: {said}</source>
      <translation>{name}：{said}</translation>
    </message>
    <message>
      <source>{name}[{row}] sums to {total}, not 1.</source>
      <translation>{name}[{row}] 之和为 {total}，不是 1。</translation>
    </message>
    <message>
      <source>{number} at least {bound}</source>
      <translation>{number}至少 {bound}</translation>
    </message>
    <message>
      <source>{number} at most {bound}</source>
      <translation>{number}至多 {bound}</translation>
    </message>
    <message>
      <source>{outcome} costs {cost}. It has true chance {chance}, and so adds {term}.</source>
      <translation>{outcome} 的代价是 {cost}。它的真实概率为 {chance}，因此贡献 {term}。</translation>
    </message>
    <message>
      <source>{outcome} happened in {share} of the rows. Their mean loss: {value}</source>
      <translation>{share} 的样本结果为 {outcome}。它们的平均损失：{value}</translation>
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
      <translation>{rows} 个样本</translation>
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
      <source>{said} 1,234 is read as {number}.</source>
      <translation>{said}1,234 读作 {number}。</translation>
    </message>
    <message>
      <source>{said} Rows are weighted by “{column}”.</source>
      <translation>{said}样本按“{column}”加权。</translation>
    </message>
    <message>
      <source>{said} Rows labelled {labels} are left out.</source>
      <translation>{said}标签为{labels}的样本不计入。</translation>
    </message>
    <message>
      <source>{said} The rival's {scale} is in {columns}.</source>
      <translation>{said}对照模型的{scale}在{columns}中。</translation>
    </message>
    <message>
      <source>{share} of the rows</source>
      <translation>占样本的 {share}</translation>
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
      <source>{total} nats</source>
      <translation>{total} 奈特</translation>
    </message>
    <message>
      <source>{truth} and {assumed}</source>
      <translation>{truth} 和 {assumed}</translation>
    </message>
    <message>
      <source>{unit} a character</source>
      <translation>每字符{unit}数</translation>
    </message>
    <message>
      <source>{unit} a character, for your text</source>
      <translation>你的文本每个字符的代价（{unit}）</translation>
    </message>
    <message>
      <source>{unit}, for log loss</source>
      <translation>{unit}（对数损失）</translation>
    </message>
    <message>
      <source>{value} is no log-probability: it must be 0 or less.</source>
      <translation>{value} 不是对数概率：对数概率不能大于 0。</translation>
    </message>
    <message>
      <source>{value} is no loss: it must be 0 or more.</source>
      <translation>{value} 不是损失：损失不能小于 0。</translation>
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
      <source>{value} is not a finite number.</source>
      <translation>{value} 不是有限的数。</translation>
    </message>
    <message>
      <source>“alternatives” needs a list for every row.</source>
      <translation>“alternatives”要为每个样本给出一个列表。</translation>
    </message>
    <message>
      <source>“axis” is a low and a high logit, at least 1 apart.</source>
      <translation>“axis”应是一低一高两个 logit，相差至少为 1。</translation>
    </message>
    <message>
      <source>“choices” lists {fewest} to {most} answers, but here it has {count}.</source>
      <translation>“choices”应列出 {fewest} 到 {most} 个答案，这里却有 {count} 个。</translation>
    </message>
    <message>
      <source>“classes” must name {count} different classes.</source>
      <translation>“classes”必须给出 {count} 个不同的类别。</translation>
    </message>
    <message>
      <source>“feedback” needs a text for each of the {count} choices, but it has {given}.</source>
      <translation>“feedback”应为 {count} 个选项各写一段话，这里却有 {given} 段。</translation>
    </message>
    <message>
      <source>“right” must give the number of the right choice, from 1 to {count}.</source>
      <translation>“right”应给出正确选项的序号，从 1 到 {count}。</translation>
    </message>
    <message>
      <source>“truth” needs a share for each of three or more classes in every row.</source>
      <translation>“truth”要为每个样本给出各类别的比例，且类别至少有三个。</translation>
    </message>
    <message>
      <source>“x” must be a list of pairs of numbers, such as [[39, 3750], [46, 5200]].</source>
      <translation>“x”须是由数对组成的列表，例如 [[39, 3750], [46, 5200]]。</translation>
    </message>
    <message>
      <source>“y” must be a list of labels, one for each row.</source>
      <translation>“y”须是标签的列表，每个样本一个。</translation>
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
      <source>“{column}” is named as a running total, but is scored as each row's own number.</source>
      <translation>“{column}”的名称表示累计值，但这里按每行自己的数值评分。</translation>
    </message>
    <message>
      <source>“{column}” is taken as logits, which it is for only some of Spark's models. Its column “probability” is right for all.</source>
      <translation>“{column}”被当作 logit，但这只对 Spark 的部分模型成立。它的“probability”列对所有模型都正确。</translation>
    </message>
    <message>
      <source>“{column}” is taken as the predictions, though {others} could be.</source>
      <translation>已把“{column}”当作预测，但{others}也有可能是。</translation>
    </message>
    <message>
      <source>“{column}” is the confidence in the guess “{guess}”. With more than two classes, the file doesn't say what the true class was given. Save the probability of every class.</source>
      <translation>“{column}”是对猜测“{guess}”的置信度。类别多于两个时，文件没有说明真实类别得到的概率。请保存每个类别的概率。</translation>
    </message>
    <message>
      <source>“{feature}” is the same in every training row, so the model ignores it.</source>
      <translation>“{feature}”在所有训练样本中都相同，所以模型不使用它。</translation>
    </message>
    <message>
      <source>“{key}” must be a list of numbers, one for each row.</source>
      <translation>“{key}”必须是一列数字，每个样本一个。</translation>
    </message>
    <message>
      <source>“{label}” is taken as what happened, though {others} could be.</source>
      <translation>已把“{label}”当作实际结果，但{others}也有可能是。</translation>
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
      <source>“{name}” came. The model gave it {chance}, and so pays {cost}.</source>
      <translation>实际出现的是“{name}”。模型给它的概率是 {chance}，所以付出 {cost}。</translation>
    </message>
    <message>
      <source>“{name}” costs {cost}: the model gave it a chance of {chance}.</source>
      <translation>“{name}”的代价是 {cost}：模型给它的概率是 {chance}。</translation>
    </message>
    <message>
      <source>“{name}” is no live number here.</source>
      <translation>这里没有名为“{name}”的实时数值。</translation>
    </message>
    <message>
      <source>“{name}” is no live number here. Choose from: {names}.</source>
      <translation>“{name}”不是这里的实时数值。可选：{names}。</translation>
    </message>
    <message>
      <source>“{name}” is no live number here. Did you mean “{other}”?</source>
      <translation>这里没有名为“{name}”的实时数值。是不是“{other}”？</translation>
    </message>
    <message>
      <source>“{name}” picks no rows. Write it as “class 2” or “bin 3”.</source>
      <translation>“{name}”选不出任何样本。请写成“class 2”或“bin 3”。</translation>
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
      <source>“{value}” does not have “{mark}” as its decimal mark.</source>
      <translation>“{value}”的小数点不是“{mark}”。</translation>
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
      <source>“{value}” may be {whole} or {fraction}.</source>
      <translation>“{value}”可能是 {whole}，也可能是 {fraction}。</translation>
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
      <source>Take a vote, write the count on the board, and leave it open. To settle it we need a fair score, and we will find one in a game.</source>
      <translation>请大家投票，把票数写在黑板上，先不揭晓。要回答它，需要一种公平的评分方法，我们会在一个游戏里找到它。</translation>
    </message>
    <message>
      <source>Forecaster A</source>
      <translation>预报员 A</translation>
    </message>
    <message>
      <source>Forecaster B</source>
      <translation>预报员 B</translation>
    </message>
    <message>
      <source>It is a tie</source>
      <translation>不分上下</translation>
    </message>
    <message>
      <source>A is as sure as the record allows.</source>
      <translation>A 的把握恰好与战绩相符。</translation>
    </message>
    <message>
      <source>B claims to be wrong once in a hundred days, and is wrong once in five.</source>
      <translation>B 自称一百天才错一次，实际上五天就错一次。</translation>
    </message>
    <message>
      <source>Accuracy calls it a tie, but a forecast also says how sure it is. B is far too sure.</source>
      <translation>只看准确率是平手，但预报还说了自己有多大把握。B 太自信了。</translation>
    </message>
    <message>
      <source>A guessing game</source>
      <translation>猜颜色的游戏</translation>
    </message>
    <message>
      <source>Find the hidden coin's colour in as few questions as you can. Below, tick one colour or several, and press Ask.</source>
      <translation>用尽量少的提问猜出这枚硬币的颜色。在下面选一种或几种颜色，再按“提问”。</translation>
    </message>
    <message>
      <source>Play two rounds with the room. If someone tries the colours one by one, keep that idea for the lopsided bag.</source>
      <translation>和大家玩两轮。如果有人一种一种地试，把这个想法留到不均匀的袋子再用。</translation>
    </message>
    <message>
      <source>The best strategy</source>
      <translation>最优策略</translation>
    </message>
    <message>
      <source>All four colours are equally likely. Which question is best to ask first?</source>
      <translation>四种颜色的概率相同。第一个问题最好问什么？</translation>
    </message>
    <message>
      <source>Halve the colours, then halve them again: {best_questions} questions. A strategy is a tree.</source>
      <translation>先排除一半颜色，再排除一半：问 {best_questions} 次。一种策略就是一棵树。</translation>
    </message>
    <message>
      <source>Is it blue or red?</source>
      <translation>是蓝色或红色吗？</translation>
    </message>
    <message>
      <source>Is it blue?</source>
      <translation>是蓝色吗？</translation>
    </message>
    <message>
      <source>It makes no difference</source>
      <translation>怎么问都一样</translation>
    </message>
    <message>
      <source>Either answer rules out half.</source>
      <translation>无论回答是什么，都能排除一半。</translation>
    </message>
    <message>
      <source>It is lucky one time in four, but colour by colour takes 2.25 questions on average.</source>
      <translation>四次里有一次走运，但一种一种地问，平均要问 2.25 次。</translation>
    </message>
    <message>
      <source>One colour at a time takes 2.25 questions on average. Ruling out half does better.</source>
      <translation>一种一种地问，平均要问 2.25 次。每次排除一半会更快。</translation>
    </message>
    <message>
      <source>A lopsided bag</source>
      <translation>不均匀的袋子</translation>
    </message>
    <message>
      <source>Half of these coins are blue. Which question is best to ask first?</source>
      <translation>这些硬币有一半是蓝色的。第一个问题最好问什么？</translation>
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
      <source>Is it orange?</source>
      <translation>是橙色吗？</translation>
    </message>
    <message>
      <source>That halves the colours, but not the chances: the answer is yes three times in four.</source>
      <translation>这样平分了颜色，却没有平分概率：四次里有三次回答“是”。</translation>
    </message>
    <message>
      <source>It halves the chances.</source>
      <translation>它把概率分成了两半。</translation>
    </message>
    <message>
      <source>The answer is nearly always no, so it tells you little. Halve the chances.</source>
      <translation>回答几乎总是“否”，所以得到的信息很少。要平分的是概率。</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Draw one coin and follow it down the tree, then draw many. In the long run they take {best_questions} questions each.</source>
      <translation>先抽一枚硬币，看它沿着树往下走，再多抽一些。从长远看，平均每枚要问 {best_questions} 次。</translation>
    </message>
    <message>
      <source>A sample can land a little below the entropy. That is luck, and no better strategy.</source>
      <translation>样本均值可能略低于熵。那是运气，不是更好的策略。</translation>
    </message>
    <message>
      <source>Why a logarithm?</source>
      <translation>为什么是对数？</translation>
    </message>
    <message>
      <source>Four equally likely colours took two questions. How many do eight take?</source>
      <translation>四种等概率的颜色要问两次。八种要问几次？</translation>
    </message>
    <message>
      <source>Half the chance, one question more: a chance of $\truth$ deserves $\log_2(1/\truth)$ questions. What one such question tells you is called a bit.</source>
      <translation>概率减半，就多问一次：概率为 $\truth$ 的颜色该问 $\log_2(1/\truth)$ 次。这样一次提问带来的信息叫作 1 比特。</translation>
    </message>
    <message>
      <source>Ask for 16 colours, then for 1,024. A logarithm counts halvings.</source>
      <translation>再问 16 种颜色、1024 种颜色要几次。对数算的就是减半了几次。</translation>
    </message>
    <message>
      <source>That is the worst case if you try one colour at a time. Keep halving.</source>
      <translation>那是一种一种地试的最坏情况。应该不断减半。</translation>
    </message>
    <message>
      <source>Twice the colours is not twice the work: one question brings eight back to four.</source>
      <translation>颜色加倍，工作量并不加倍：问一次，八种就只剩四种。</translation>
    </message>
    <message>
      <source>Entropy: the least that a bag can cost</source>
      <translation>熵：一个袋子的最小代价</translation>
    </message>
    <message>
      <source>Entropy is the mean cost over all colours $i$: $H(\truth) = \sum_i \truth_i \log(1/\truth_i) = \val{entropy}$ {unit}.
Can you fill a bag that costs nothing?</source>
      <translation>熵是各颜色 $i$ 的平均代价：$H(\truth) = \sum_i \truth_i \log(1/\truth_i) = \val{entropy}$ {unit}。
你能装出一个代价为零的袋子吗？</translation>
    </message>
    <message>
      <source>Each colour is as wide as it is common, and as high as its number of questions, so the whole area is the average. A bag of one colour takes no questions, provided that you know it.</source>
      <translation>每种颜色越常见就越宽，高度是它的提问次数，所以总面积就是平均值。只有一种颜色的袋子不用提问，前提是你知道这一点。</translation>
    </message>
    <message>
      <source>Half a question?</source>
      <translation>半个问题？</translation>
    </message>
    <message>
      <source>One coin takes {block_1} whole question, though the entropy is {entropy} {unit}. Ask about pairs of coins, and each coin takes {block_2}; about threes, {block_3}. Entropy is the limit.</source>
      <translation>熵只有 {entropy} {unit}，一枚硬币却要问整整 {block_1} 次。两枚一起问，每枚只需 {block_2} 次；三枚一起问，只需 {block_3} 次。极限就是熵。</translation>
    </message>
    <message>
      <source>With n coins at once, the cost comes within 1/n of the entropy. It does not fall steadily: a larger block is sometimes a little worse.</source>
      <translation>n 枚硬币一起问，代价与熵之差不到 1/n。它并不是一路下降：组更大时，偶尔会略差一点。</translation>
    </message>
    <message>
      <source>The wrong strategy</source>
      <translation>用错了策略</translation>
    </message>
    <message>
      <source>The bag is really $\truth$, but you assume $\assumed$ and ask accordingly. How many questions, on average?</source>
      <translation>袋子其实是 $\truth$，你却假设它是 $\assumed$，并照此提问。平均要问几次？</translation>
    </message>
    <message>
      <source>{questions} questions in place of {best_questions}. Your tree was made for another bag.</source>
      <translation>要问 {questions} 次，而不是 {best_questions} 次。你的树是为另一个袋子设计的。</translation>
    </message>
    <message>
      <source>That takes the tree made for the true bag, which you do not know.</source>
      <translation>那需要为真实袋子设计的树，而你并不知道真实的袋子。</translation>
    </message>
    <message>
      <source>That is the other way round: the lopsided tree, used on an even bag.</source>
      <translation>那是反过来的情形：把不均匀袋子的树用在均匀的袋子上。</translation>
    </message>
    <message>
      <source>Cross entropy: what your assumption costs</source>
      <translation>交叉熵：你的假设的代价</translation>
    </message>
    <message>
      <source>The truth says how often a colour comes, and your assumption sets its cost:
$H(\truth, \assumed) = \sum_i \truth_i \log(1/\assumed_i) = \val{cross_entropy}$ {unit}. Can you bring it down?</source>
      <translation>真实概率决定每种颜色出现得多频繁，你的假设决定它的代价：
$H(\truth, \assumed) = \sum_i \truth_i \log(1/\assumed_i) = \val{cross_entropy}$ {unit}。你能把它降下来吗？</translation>
    </message>
    <message>
      <source>The truth sets the widths. The assumption shapes your questions, so it goes inside the logarithm and sets the heights. A real tree asks just this many questions where every assumed chance is a power of 1/2.</source>
      <translation>真实概率决定宽度。假设决定你怎样提问，所以它在对数里面，决定高度。当每个假设概率都是 1/2 的幂时，实际的树恰好问这么多次。</translation>
    </message>
    <message>
      <source>KL divergence: the waste</source>
      <translation>KL 散度：浪费的部分</translation>
    </message>
    <message>
      <source>You assume that red is the commonest, and ask about it first. How many questions do you waste, on average?</source>
      <translation>你以为红色最常见，于是先问红色。平均会多问几次？</translation>
    </message>
    <message>
      <source>The KL divergence is what you pay above the entropy: $\mathrm{KL}(\truth \,\|\, \assumed) = H(\truth, \assumed) - H(\truth) = \val{kl_divergence}$ {unit}.</source>
      <translation>KL 散度就是你在熵之外多付出的代价：$\mathrm{KL}(\truth \,\|\, \assumed) = H(\truth, \assumed) - H(\truth) = \val{kl_divergence}$ {unit}。</translation>
    </message>
    <message>
      <source>Every tree is an assumption: the chance halves with each level down. The floor is the entropy, which no strategy avoids. Only the cap is your doing.</source>
      <translation>每棵树都是一种假设：每往下一层，概率就减半。下面一段是熵，任何策略都省不掉；只有上面一段是你造成的。</translation>
    </message>
    <message>
      <source>None at all</source>
      <translation>一次也不多</translation>
    </message>
    <message>
      <source>That is all that you ask. The best tree asks 1.75, and only the rest is waste.</source>
      <translation>那是你提问的总次数。最优的树也要问 1.75 次，多出来的才是浪费。</translation>
    </message>
    <message>
      <source>The depths are the same four numbers, but the commonest colour now has the longest path.</source>
      <translation>深度还是那四个数，但最常见的颜色现在走的是最长的路。</translation>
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
      <source>No: it is {kl_divergence} {unit}. It matters which bag is the true one, so KL is no distance.</source>
      <translation>不一样，是 {kl_divergence} {unit}。结果取决于哪个袋子是真的，所以 KL 散度不是距离。</translation>
    </message>
    <message>
      <source>Some tidy pairs do give the same waste both ways, such as the even bag and the lopsided one. That is a coincidence.</source>
      <translation>有些整齐的例子两个方向的浪费恰好相同，比如均匀的袋子和不均匀的袋子。那只是巧合。</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>A distance would be the same both ways. But only the true bag says how often each colour comes.</source>
      <translation>如果是距离，两个方向就会一样。但每种颜色出现得多频繁，只由真实的袋子决定。</translation>
    </message>
    <message>
      <source>Back to the weather</source>
      <translation>回到天气预报</translation>
    </message>
    <message>
      <source>It rains with the true chance $\truth = \val{truth}$. Which forecast $\assumed$ costs least on average?</source>
      <translation>下雨的真实概率是 $\truth = \val{truth}$。哪个预报 $\assumed$ 的平均代价最低？</translation>
    </message>
    <message>
      <source>The dashed line is the average of the two costs. It is lowest at $\assumed = \truth$: the truth is the best assumption.</source>
      <translation>虚线是两种代价的平均值。它在 $\assumed = \truth$ 处最低：最好的假设就是真实概率。</translation>
    </message>
    <message>
      <source>Many will say 1: be certain of the likelier outcome. Let the room call out values.</source>
      <translation>很多人会说 1：认定更可能的那个结果。让大家报出各自的数值。</translation>
    </message>
    <message>
      <source>Fifty-fifty is safe, but it wastes what you know.</source>
      <translation>“一半对一半”很稳妥，却浪费了你已知的信息。</translation>
    </message>
    <message>
      <source>That is right most often, but a dry day then costs more than all the wet days save.</source>
      <translation>这样报对的次数最多，但一个晴天的代价就超过所有雨天省下的代价。</translation>
    </message>
    <message>
      <source>rain</source>
      <translation>下雨</translation>
    </message>
    <message>
      <source>dry</source>
      <translation>晴天</translation>
    </message>
    <message>
      <source>Waste nothing</source>
      <translation>一点也不浪费</translation>
    </message>
    <message>
      <source>Move $\assumed$, and make the right-hand bar as low as you can. Even a perfect assumption pays the entropy.</source>
      <translation>移动 $\assumed$，让右边的柱子尽量低。即使假设完全正确，也要付出熵这么多的代价。</translation>
    </message>
    <message>
      <source>Never say never</source>
      <translation>话不能说绝</translation>
    </message>
    <message>
      <source>The truth is still {truth}. Now you rule out a dry day, with $\assumed = 1$. What does that cost on average?</source>
      <translation>真实概率仍是 {truth}。现在你取 $\assumed = 1$，认定不会有晴天。平均代价是多少？</translation>
    </message>
    <message>
      <source>Rule out something that does happen, and no number of questions finds it. Here the cost is {cross_entropy}.</source>
      <translation>把会发生的事排除在外，问多少次也找不到它。这里的代价是 {cross_entropy}。</translation>
    </message>
    <message>
      <source>Explore, and go back to 0.99: that already costs more than fifty-fifty. Being too sure can be worse than knowing nothing.</source>
      <translation>进入“自由探索”，退回到 0.99：代价已经超过“一半对一半”。过于自信可能比一无所知还糟。</translation>
    </message>
    <message>
      <source>Less than fifty-fifty does</source>
      <translation>低于“一半对一半”</translation>
    </message>
    <message>
      <source>A little more than fifty-fifty</source>
      <translation>略高于“一半对一半”</translation>
    </message>
    <message>
      <source>Infinitely much</source>
      <translation>无穷大</translation>
    </message>
    <message>
      <source>The wet days are free, but look at what one dry day costs.</source>
      <translation>雨天确实没有代价，但请看看一个晴天的代价。</translation>
    </message>
    <message>
      <source>That is true of 0.99. A chance of 0 is another matter: no number of halvings reaches it.</source>
      <translation>取 0.99 时是这样。概率为 0 就不同了：无论减半多少次也到不了 0。</translation>
    </message>
    <message>
      <source>Learning is rolling downhill</source>
      <translation>学习就是往低处走</translation>
    </message>
    <message>
      <source>A learner never sees $\truth$, only coins. After each handful it moves $\assumed$ a step downhill. Press Run: minimising cross entropy finds the truth.</source>
      <translation>学习者看不到 $\truth$，只看得到硬币。每抽一把，它就把 $\assumed$ 往低处移一步。按“运行”：最小化交叉熵就能找到真实概率。</translation>
    </message>
    <message>
      <source>Log loss: cross entropy, row by row</source>
      <translation>对数损失：逐样本计算的交叉熵</translation>
    </message>
    <message>
      <source>In a row of data, the truth is its label $y$: 0 or 1.
So one term is switched off, and the row pays only for what happened.
$$\text{log loss} = -\frac{1}{n} \sum_{i=1}^{n} \left[ y_i \ln \assumed_i + (1 - y_i) \ln(1 - \assumed_i) \right]$$
Natural logarithms give costs in nats. One bit is $\ln 2$ nats.</source>
      <translation>对一个样本来说，真实概率就是它的标签 $y$：0 或 1。
于是两项只剩一项，样本只为实际发生的结果付出代价。
$$\text{对数损失} = -\frac{1}{n} \sum_{i=1}^{n} \left[ y_i \ln \assumed_i + (1 - y_i) \ln(1 - \assumed_i) \right]$$
用自然对数时，代价的单位是奈特。1 比特等于 $\ln 2$ 奈特。</translation>
    </message>
    <message>
      <source>Likelihood is the same idea</source>
      <translation>似然：同一件事的另一种说法</translation>
    </message>
    <message>
      <source>Three rows, each with a predicted chance of label 1. What chance do they give to all three labels together?</source>
      <translation>三个样本，各有一个标签为 1 的预测概率。按这些预测，这三个标签同时出现的概率是多少？</translation>
    </message>
    <message>
      <source>That chance is the likelihood, {likelihood}. Its negative logarithm, per row, is the log loss: {loss} {unit}.</source>
      <translation>这个概率就是似然：{likelihood}。取负对数再按样本平均，就是对数损失：{loss} {unit}。</translation>
    </message>
    <message>
      <source>Raising the likelihood and lowering the log loss are one thing. Ask what predictions of 1, 1 and 0 would cost: exactly 0.</source>
      <translation>提高似然和降低对数损失是一回事。问问大家：预测为 1、1、0 时损失是多少？正好是 0。</translation>
    </message>
    <message>
      <source>The third label is 0, and that was given the chance 1 − 0.3.</source>
      <translation>第三个标签是 0，它得到的概率是 1 − 0.3。</translation>
    </message>
    <message>
      <source>All three had to happen, so their chances multiply.</source>
      <translation>三件事必须都发生，所以概率要相乘。</translation>
    </message>
    <message>
      <source>The modest A has the lower log loss: {loss} {unit} against {rival_loss}. B does worse than always saying fifty-fifty, which costs {base_rate_loss}.</source>
      <translation>谦虚的 A 对数损失更低：{loss} {unit}，而 B 是 {rival_loss}。B 还不如每天都说“一半对一半”，那样的损失是 {base_rate_loss}。</translation>
    </message>
    <message>
      <source>Compare with the count on the board. Nearly all of B's loss comes from its two wrong days.</source>
      <translation>和黑板上的票数比一比。B 的损失几乎全部来自报错的那两天。</translation>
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
Log loss is the same cost, paid row by row.

Next: why machines train with it.</source>
      <translation>$$H(\truth, \assumed) = H(\truth) + \mathrm{KL}(\truth \,\|\, \assumed)$$
熵是真实概率本身的代价。
交叉熵是你的假设的代价。
KL 散度是浪费的部分，只有 $\assumed = \truth$ 时才是 0。
对数损失是同一种代价，只是逐样本计算。

下一课：机器为什么用它来训练。</translation>
    </message>
    <message>
      <source>What a language model's loss means</source>
      <translation>语言模型的损失是什么意思</translation>
    </message>
    <message>
      <source>Guess the next letter</source>
      <translation>猜下一个字母</translation>
    </message>
    <message>
      <source>Which letter comes next? Guess, uncover it, and guess again. Where do you need many guesses, and where only one?</source>
      <translation>下一个字母是什么？先猜，再揭开，然后接着猜。哪些地方要猜很多次，哪些地方一猜就中？</translation>
    </message>
    <message>
      <source>Claude Shannon played this game in 1951, to measure the entropy of English. Take a few guesses for each letter, and press N. The first letter of a word is hard, and its last ones are easy.</source>
      <translation>1951 年，香农就用这个游戏来测量英语的熵。每个字母先请大家猜几次，再按 N。单词的第一个字母难猜，最后几个容易。</translation>
    </message>
    <message>
      <source>Some guesses are easy</source>
      <translation>有些很好猜</translation>
    </message>
    <message>
      <source>And here? Which letter comes next?</source>
      <translation>这里呢？下一个字母是什么？</translation>
    </message>
    <message>
      <source>You were nearly sure, because of what came before. A language model plays this game too: it gives each possible character a chance $\assumed$, and pays $-\log \assumed$ for the one that comes. The stronger the shade, the more it paid.</source>
      <translation>有了前面的内容，你几乎可以肯定。语言模型玩的也是这个游戏：它给每个可能的字符一个概率 $\assumed$，再为实际出现的那个付出 $-\log \assumed$。颜色越深，付出越多。</translation>
    </message>
    <message>
      <source>The shades are those of a simple model, which the next steps build. It never met a penguin, and pays dearly for the letter that the room found easy.</source>
      <translation>这些颜色来自一个简单的模型，接下来几步会把它搭出来。它从没见过 penguin（企鹅）这个词，所以大家觉得容易的字母，它却付出了很高的代价。</translation>
    </message>
    <message>
      <source>The letter a</source>
      <translation>字母 a</translation>
    </message>
    <message>
      <source>The letter i</source>
      <translation>字母 i</translation>
    </message>
    <message>
      <source>The letter s</source>
      <translation>字母 s</translation>
    </message>
    <message>
      <source>Look back at the second word of the sentence.</source>
      <translation>回头看看句子里的第二个单词。</translation>
    </message>
    <message>
      <source>That comes a little later, in “penguins”.</source>
      <translation>它要再晚一点才出现，在“penguins”的末尾。</translation>
    </message>
    <message>
      <source>A model that knows nothing</source>
      <translation>一无所知的模型</translation>
    </message>
    <message>
      <source>This alphabet has {alphabet} characters, and this model gives them all the same chance. What does each one cost?</source>
      <translation>字符表里有 {alphabet} 个字符，这个模型给它们的概率都一样。每个字符的代价是多少？</translation>
    </message>
    <message>
      <source>With $V$ characters, each costs $\log V$: here {uniform_loss} {unit}. That is the price of knowing nothing, and the mark for every model to beat.</source>
      <translation>有 $V$ 个字符时，每个的代价是 $\log V$，这里是 {uniform_loss} {unit}。这就是一无所知的代价，也是每个模型都要超越的基准。</translation>
    </message>
    <message>
      <source>Six questions can tell 64 things apart. The alphabet is all the characters of the training text and of this sentence.</source>
      <translation>六个问题可以区分 64 样东西。字符表包括训练文本和这个句子里的所有字符。</translation>
    </message>
    <message>
      <source>1 bit</source>
      <translation>1 比特</translation>
    </message>
    <message>
      <source>About 6 bits</source>
      <translation>大约 6 比特</translation>
    </message>
    <message>
      <source>63 bits</source>
      <translation>63 比特</translation>
    </message>
    <message>
      <source>That is the cost of one of 2 equally likely outcomes.</source>
      <translation>那是在 2 个等可能的结果中猜一个的代价。</translation>
    </message>
    <message>
      <source>Each yes/no question can halve the characters that are left.</source>
      <translation>每问一个是非题，都能把剩下的字符排除一半。</translation>
    </message>
    <message>
      <source>Letters are coins in a lopsided bag</source>
      <translation>字母就是袋子里数量不等的硬币</translation>
    </message>
    <message>
      <source>Count the characters of some everyday prose, and you have a bag with many spaces and few commas. Common characters become cheap, and rare ones dear. The mean cost is the cross entropy: {loss} {unit} a character, down from {uniform_loss}.</source>
      <translation>数一数日常短文里的字符，就得到一个袋子：空格很多，逗号很少。常见的字符变便宜，少见的变贵。平均代价就是交叉熵：每个字符从 {uniform_loss} 降到了 {loss} {unit}。</translation>
    </message>
    <message>
      <source>This is the coin game of the first lesson. Click a few characters: the bag stays the same, and only the coin that came changes. Counting is all the training that this model gets.</source>
      <translation>这就是第一课的硬币游戏。点击几个字符：袋子始终不变，变的只是摸到的那枚硬币。对这个模型来说，训练就是计数。</translation>
    </message>
    <message>
      <source>The context picks the bag</source>
      <translation>上下文决定用哪个袋子</translation>
    </message>
    <message>
      <source>Now keep a bag for each context: the 2 characters before, which are underlined. The mean falls to {loss} {unit}. The picked character costs {picked_loss}. Click others, and find one that really surprised the model.</source>
      <translation>现在给每种上下文各准备一个袋子。上下文就是前面的 2 个字符，标有下划线。平均代价降到了 {loss} {unit}。所选字符的代价是 {picked_loss}。点击别的字符，找一个真正让模型意外的。</translation>
    </message>
    <message>
      <source>After “th” the bag is mostly e, so an e is almost free. A sure model pays dearly when it is wrong: look for the strongest shades.</source>
      <translation>“th”之后的袋子里大多是 e，所以 e 几乎不花代价。模型越有把握，猜错时付出越多：找颜色最深的地方。</translation>
    </message>
    <message>
      <source>Let each model write</source>
      <translation>让每个模型写一段</translation>
    </message>
    <message>
      <source>A model that can guess can also write: it draws a character from its bag, adds that to the context, and draws again. Move the context from 0 to 6, and read what it writes.</source>
      <translation>会猜的模型也会写：从袋子里摸出一个字符，接到上下文后面，再摸下一个。把上下文从 0 调到 6，读一读它写的东西。</translation>
    </message>
    <message>
      <source>With no context it writes letters in the right proportions; with 2, things that one can pronounce; with 6, whole phrases of its training text. A chatbot writes in just this way, a token at a time. A low temperature favours the likeliest characters.</source>
      <translation>没有上下文时，它只是按正确的比例写字母；上下文为 2 时，写出的东西可以读出声；为 6 时，就成了训练文本里的整个短语。聊天机器人也是这样一个词元一个词元地写。温度低时，它偏爱最可能的字符。</translation>
    </message>
    <message>
      <source>Is a longer memory better?</source>
      <translation>记得越长越好吗？</translation>
    </message>
    <message>
      <source>The model with 6 characters of context writes the best English. Which context pays least for this sentence, which is new to them all?</source>
      <translation>上下文为 6 的模型写出的英文最像样。这个句子它们都没见过，上下文多长时付出最少？</translation>
    </message>
    <message>
      <source>A context of 2 pays least. Beyond that the loss rises again, to {loss} {unit} a character with a context of 6.</source>
      <translation>上下文为 2 时付出最少。再长下去，损失又会上升；上下文为 6 时，每个字符要 {loss} {unit}。</translation>
    </message>
    <message>
      <source>The best context depends on how much text there was to count. With a few megabytes, which Learn From can read, it is longer.</source>
      <translation>最佳的上下文长度取决于有多少文本可数。用“选择训练文本”读入几 MB 的文本，它就会更长。</translation>
    </message>
    <message>
      <source>Even 1 character of context helps a great deal.</source>
      <translation>哪怕只有 1 个字符的上下文，也大有帮助。</translation>
    </message>
    <message>
      <source>Most runs of 6 characters came only once in training, or never.</source>
      <translation>连续 6 个字符的组合，大多在训练中只出现过一次，或者从未出现。</translation>
    </message>
    <message>
      <source>A longer memory only memorises</source>
      <translation>记得更长，只是死记硬背</translation>
    </message>
    <message>
      <source>The dots are each model's training loss, and they keep falling. With a context of {context} it is {training_loss} {unit}, against {loss} on the new sentence. A wide gap is overfitting: bags so small that they hold only what happened to come.</source>
      <translation>圆点是各个模型的训练损失，它一路下降。上下文为 {context} 时，训练损失是 {training_loss} {unit}，新句子上却是 {loss}。差距很大就是过拟合：袋子太小，里面只有碰巧出现过的东西。</translation>
    </message>
    <message>
      <source>The sentence plays the part of the validation set of the third lesson. A long context has very few cases behind it, and often only one.</source>
      <translation>这个句子相当于第三课里的验证集。上下文一长，背后的例子就很少，常常只有一个。</translation>
    </message>
    <message>
      <source>So far, smoothing has kept a little chance back for the unseen. Without it, the model goes by plain counts. In training, “A ” was never followed by “p”. What is the loss now?</source>
      <translation>到目前为止，平滑一直为没见过的情况留着一点概率。去掉平滑，模型就完全按计数来。训练中，“A ”后面从未出现过“p”。现在损失是多少？</translation>
    </message>
    <message>
      <source>The “p” had a chance of 0, and costs ∞. One such character makes the mean infinite, however good the other guesses are. A model must never rule out what can happen.</source>
      <translation>这个“p”的概率是 0，代价是 ∞。只要有一个这样的字符，别处猜得再好，平均值也是无穷大。可能发生的事，模型绝不能排除。</translation>
    </message>
    <message>
      <source>A neural model gets this from its softmax, which never gives exactly 0.</source>
      <translation>神经网络模型靠 softmax 做到这一点：它的输出永远不会恰好是 0。</translation>
    </message>
    <message>
      <source>A little lower</source>
      <translation>略低一些</translation>
    </message>
    <message>
      <source>A little higher</source>
      <translation>略高一些</translation>
    </message>
    <message>
      <source>Infinite</source>
      <translation>无穷大</translation>
    </message>
    <message>
      <source>On its own training text, yes. But this sentence holds things that it never saw.</source>
      <translation>在它自己的训练文本上确实如此。但这个句子里有它从未见过的东西。</translation>
    </message>
    <message>
      <source>What is $-\log 0$?</source>
      <translation>$-\log 0$ 是多少？</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>平滑</translation>
    </message>
    <message>
      <source>Smoothing adds a few coins to each bag, mixed as in the bag of the next shorter context. The loss is {loss} {unit}, and the training loss {training_loss}. How low can you get the loss?</source>
      <translation>平滑就是往每个袋子里添几枚硬币，配比与上下文短一个字符的那个袋子相同。现在损失是 {loss} {unit}，训练损失是 {training_loss}。你能把损失降到多低？</translation>
    </message>
    <message>
      <source>More smoothing always raises the training loss here, and yet it helps on new text. It is a regulariser, like label smoothing. With more of it, a longer context pays off.</source>
      <translation>在这里，平滑越多，训练损失越高，对新文本却有帮助。它和标签平滑一样，是一种正则化。平滑多一些，更长的上下文就划算了。</translation>
    </message>
    <message>
      <source>Your own words</source>
      <translation>你自己的话</translation>
    </message>
    <message>
      <source>Press T or click the text, and type a sentence of your own. This one costs {loss} {unit} a character. Can you write one that the model finds dull?</source>
      <translation>按 T 或点击文本，输入你自己的英文句子。现在这句每个字符的代价是 {loss} {unit}。你能写一句让模型觉得毫无新意的话吗？</translation>
    </message>
    <message>
      <source>Short, common words are cheap. Try a name, a word in another language and random keys too: a model can pay more than one that knows nothing. Escape leaves the text.</source>
      <translation>常见的短词很便宜。也可以试试人名、别的语言和乱敲的字母：模型可能比一无所知时付出更多。按 Esc 退出输入。“示例”里还有一个用中文训练的模型。</translation>
    </message>
    <message>
      <source>A neural model, on the same ladder</source>
      <translation>神经网络模型，用同一把尺子量</translation>
    </message>
    <message>
      <source>DistilGPT2 cuts the text into {tokens} tokens, and guesses each from all that came before. It learnt from far more text, by lowering this very loss. Its total cost, shared among the {characters} characters, is {neural_loss} {unit} each.</source>
      <translation>DistilGPT2 把文本切成 {tokens} 个词元，并根据前面的全部内容来猜每一个。它读过的文本多得多，训练时降低的正是这个损失。把总代价平摊到 {characters} 个字符上，每个是 {neural_loss} {unit}。</translation>
    </message>
    <message>
      <source>Click the second “penguins”: like the room, it remembers the first. Shannon put people at 0.6 to 1.3 bits a letter. Neural Model runs it on any other text.</source>
      <translation>点击后面的“penguins”：它和大家一样，记得前面出现过这个词。香农估计，人的水平是每个字母 0.6 到 1.3 比特。用“神经网络模型”可以让它读别的文本。</translation>
    </message>
    <message>
      <source>What 3.13 nats a token means</source>
      <translation>每词元 3.13 奈特是什么意思</translation>
    </message>
    <message>
      <source>A training log would report this as a loss of 3.13, in nats a token. What does that say about the model?</source>
      <translation>训练日志会把这个结果记为损失 3.13，单位是每词元奈特。这说明了模型的什么？</translation>
    </message>
    <message>
      <source>3.13 is the mean cost of its {tokens} tokens. Guessing among $n$ equally likely tokens costs $\ln n$ nats, so it is like guessing among $e^{3.13} \approx 23$ tokens. That number is the perplexity.</source>
      <translation>3.13 就是这 {tokens} 个词元的平均代价。在 $n$ 个等可能的词元中猜一个，代价是 $\ln n$ 奈特，所以这就像在 $e^{3.13} \approx 23$ 个词元中猜一个。这个数就是困惑度。</translation>
    </message>
    <message>
      <source>Its vocabulary has 50,257 tokens, so knowing nothing would cost 10.8 nats a token. The perplexity is also 1 over the geometric mean of the chances that it gave.</source>
      <translation>它的词表有 50,257 个词元，所以一无所知时每个词元要 10.8 奈特。困惑度也等于它给出的各个概率的几何平均数的倒数。</translation>
    </message>
    <message>
      <source>It is wrong 3.13% of the time</source>
      <translation>它的错误率是 3.13%</translation>
    </message>
    <message>
      <source>It is torn among 3 tokens</source>
      <translation>它像在 3 个词元中犹豫</translation>
    </message>
    <message>
      <source>It is torn among 23 tokens</source>
      <translation>它像在 23 个词元中犹豫</translation>
    </message>
    <message>
      <source>The loss counts no mistakes. It is the mean of $-\ln \assumed$.</source>
      <translation>损失并不数猜错的次数，它是 $-\ln \assumed$ 的平均值。</translation>
    </message>
    <message>
      <source>The loss is a logarithm, which has to be undone first.</source>
      <translation>损失是对数，要先把它还原。</translation>
    </message>
    <message>
      <source>Perplexity depends on the tokenizer</source>
      <translation>困惑度取决于分词器</translation>
    </message>
    <message>
      <source>Another model, SmolLM2, cuts the text into {tokens} tokens, not 19. It pays 3.61 nats a token, 15% more than DistilGPT2. How much more does the whole text cost it?</source>
      <translation>另一个模型 SmolLM2 把文本切成 {tokens} 个词元，而不是 19 个。它每个词元付出 3.61 奈特，比 DistilGPT2 多 15%。整段文本它要多付出多少？</translation>
    </message>
    <message>
      <source>Only 3% more: {total_bits} bits against 85.9. Longer tokens are fewer, and each is harder to guess. So compare models by bits a character, and never by the perplexities of different tokenizers.</source>
      <translation>只多 3%：{total_bits} 比特对 85.9 比特。词元越长，数量越少，每一个也越难猜。所以比较模型要看每字符比特数，不要比较不同分词器的困惑度。</translation>
    </message>
    <message>
      <source>17 × 3.61 is 61.4 nats, and 19 × 3.13 is 59.5. One sentence cannot say which model is the better.</source>
      <translation>17 × 3.61 是 61.4 奈特，19 × 3.13 是 59.5 奈特。只凭一个句子，还不能断定哪个模型更好。</translation>
    </message>
    <message>
      <source>3% more</source>
      <translation>多 3%</translation>
    </message>
    <message>
      <source>15% more</source>
      <translation>多 15%</translation>
    </message>
    <message>
      <source>60% more</source>
      <translation>多 60%</translation>
    </message>
    <message>
      <source>It pays more for each token, but it has fewer tokens to pay for.</source>
      <translation>它每个词元付得多，但要付的词元少。</translation>
    </message>
    <message>
      <source>That is how much higher its perplexity is: 37 against 23.</source>
      <translation>那是困惑度高出的幅度：37 对 23。</translation>
    </message>
    <message>
      <source>Cross entropy is the size of the file</source>
      <translation>交叉熵就是文件的大小</translation>
    </message>
    <message>
      <source>Each bit is the answer to one yes/no question, so whoever has the model can rebuild the text from the answers. This model packs its {bytes} bytes into {total_bits} bits, or {packed_bytes} bytes. Click the bars, and find a model that needs at most 12.</source>
      <translation>每个比特都是一个是非题的答案，所以只要有模型，就能从答案还原文本。这个模型把 {bytes} 字节压缩成 {total_bits} 比特，也就是 {packed_bytes} 字节。点击各个柱子，找一个不超过 12 字节的模型。</translation>
    </message>
    <message>
      <source>Arithmetic coding comes within 2 bits of the total. The model itself is not counted: both ends must have it already. To predict better is to compress better.</source>
      <translation>算术编码与总代价相差不到 2 比特。模型本身不计在内：收发双方必须事先都有它。预测得越好，压缩得就越好。</translation>
    </message>
    <message>
      <source>• The context picks the bag, and the next token is the coin.
• The loss, in bits, is yes/no questions for each token.
• A perplexity of 23 is like guessing among 23 tokens.
• Only new text tells learning from memorising.
• To predict better is to compress better.</source>
      <translation>• 上下文决定用哪个袋子，下一个词元就是硬币。
• 损失以比特计，就是每个词元要问几个是非题。
• 困惑度为 23，就像在 23 个词元中猜一个。
• 是学会了还是背下了，只有新文本才看得出。
• 预测得越好，压缩得就越好。</translation>
    </message>
    <message>
      <source>It is the coin game of the first lesson, with a new bag for every draw. To go further, press Learn From in the Language view, and give it a book.</source>
      <translation>这就是第一课的硬币游戏，只是每摸一次就换一个袋子。想再进一步，可以在“语言”视图里按“选择训练文本”，给它一本书。</translation>
    </message>
    <message>
      <source>From logits to overfitting</source>
      <translation>从 logit 到过拟合</translation>
    </message>
    <message>
      <source>Three scores</source>
      <translation>三个得分</translation>
    </message>
    <message>
      <source>The S-curve had one score, or logit. A network gives a photo one for each class. To get probabilities, why not just divide them by their sum?</source>
      <translation>S 形曲线只有一个得分，即 logit。网络则给一张照片的每个类别各打一个分。为什么不直接除以总和来得到概率？</translation>
    </message>
    <message>
      <source>The fox would get −0.5 / 2.5 = −0.2, and no probability is negative. A logit can be any number, so it has to be made positive first.</source>
      <translation>狐狸会得到 −0.5 / 2.5 = −0.2，而概率不能是负的。logit 可以是任何数，所以要先把它变成正数。</translation>
    </message>
    <message>
      <source>The photo shows a cat, but the network does not know that. The sum could even be 0. A logit is the raw output of a network's last layer.</source>
      <translation>照片上是一只猫，但网络并不知道。总和甚至可能是 0。logit 就是网络最后一层的原始输出。</translation>
    </message>
    <message>
      <source>They would not add up to 1</source>
      <translation>加起来不等于 1</translation>
    </message>
    <message>
      <source>A share could be negative</source>
      <translation>份额可能是负的</translation>
    </message>
    <message>
      <source>No reason: that works</source>
      <translation>没问题，可以这样做</translation>
    </message>
    <message>
      <source>They would: 0.4 + 0.8 − 0.2 = 1. But look at the last one.</source>
      <translation>加起来正是 1：0.4 + 0.8 − 0.2 = 1。但请看最后一项。</translation>
    </message>
    <message>
      <source>Try it for the fox: −0.5 divided by 2.5.</source>
      <translation>算算狐狸的：−0.5 除以 2.5。</translation>
    </message>
    <message>
      <source>Softmax: exponentiate, then share</source>
      <translation>Softmax：先取指数，再分份额</translation>
    </message>
    <message>
      <source>Exponentials are positive, and keep the order. Divided by their sum, they are probabilities: $\assumed_k = e^{z_k} / \sum_j e^{z_j}$. Drag a logit, and watch all three shares.</source>
      <translation>指数总是正的，而且不改变大小顺序。除以总和就得到概率：$\assumed_k = e^{z_k} / \sum_j e^{z_j}$。拖动一个 logit，看看三个份额怎么变。</translation>
    </message>
    <message>
      <source>Adding 1 to a logit multiplies its exponential by e, about 2.7. The other exponentials stay as they are, but the sum grows, so their shares shrink.</source>
      <translation>logit 加 1，它的指数就乘以 e，约 2.7 倍。其他指数不变，但总和变大了，所以它们的份额会缩小。</translation>
    </message>
    <message>
      <source>The loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>The photo shows a cat, so only the cat's share is paid for. It is {chance}, and costs $-\log \assumed$ = {loss} {unit}. Frameworks take the natural logarithm, and so count in nats.</source>
      <translation>照片上是猫，所以只按猫的份额计算代价。份额是 {chance}，代价是 $-\log \assumed$ = {loss} {unit}。框架用自然对数，所以单位是奈特。</translation>
    </message>
    <message>
      <source>This is the cross entropy, with a truth of 1 for the cat and 0 for the others. One nat is about 1.44 bits. The line of PyTorch gives this very number.</source>
      <translation>这就是交叉熵：猫的真实概率是 1，其余是 0。1 奈特约等于 1.44 比特。这行 PyTorch 代码给出的正是这个数。</translation>
    </message>
    <message>
      <source>Raising another class</source>
      <translation>调高另一个类别</translation>
    </message>
    <message>
      <source>The fox's logit has gone up from −0.5 to 2.5. The cat's has not moved. What has the loss done?</source>
      <translation>狐狸的 logit 从 −0.5 升到了 2.5，猫的没有动。损失怎样了？</translation>
    </message>
    <message>
      <source>It has risen, to {loss} {unit}. The shares add up to 1, so what the fox gains, the cat partly loses: its share is down from 0.254 to {chance}.</source>
      <translation>损失升到了 {loss} {unit}。份额之和是 1，狐狸多得的有一部分来自猫：猫的份额从 0.254 降到了 {chance}。</translation>
    </message>
    <message>
      <source>So every logit has a gradient, though only one class appears in the loss.</source>
      <translation>所以，虽然损失里只出现一个类别，每个 logit 却都有梯度。</translation>
    </message>
    <message>
      <source>It has stayed the same</source>
      <translation>没有变</translation>
    </message>
    <message>
      <source>It has fallen</source>
      <translation>下降了</translation>
    </message>
    <message>
      <source>It has risen</source>
      <translation>上升了</translation>
    </message>
    <message>
      <source>Only the cat's share is paid for, but that share depends on every logit.</source>
      <translation>代价确实只看猫的份额，但这个份额取决于每一个 logit。</translation>
    </message>
    <message>
      <source>The fox is a wrong class, and it now takes more of the sum.</source>
      <translation>狐狸是错误的类别，而它现在在总和里占得更多了。</translation>
    </message>
    <message>
      <source>Add 100 to every logit</source>
      <translation>给每个 logit 加 100</translation>
    </message>
    <message>
      <source>These are the opening logits, each plus 100. What happens to the cat's share of 0.254?</source>
      <translation>这是最初的三个 logit，各加了 100。猫的份额原是 0.254，现在会怎样？</translation>
    </message>
    <message>
      <source>Nothing. Each exponential grows by the same factor $e^{100}$, which cancels. Only differences count, so frameworks subtract the largest logit, and nothing overflows.</source>
      <translation>不变。每个指数都乘上同一个因子 $e^{100}$，正好约掉。只有差值起作用，所以框架会先减去最大的 logit，这样就不会溢出。</translation>
    </message>
    <message>
      <source>In single precision, the exponential of 89 is already too large to hold. After the subtraction, the largest exponential is exactly 1.</source>
      <translation>在单精度下，89 的指数就已经大得存不下了。减去最大值之后，最大的指数恰好是 1。</translation>
    </message>
    <message>
      <source>It stays the same</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <source>It moves toward 1/3</source>
      <translation>向 1/3 靠拢</translation>
    </message>
    <message>
      <source>It falls to nearly 0</source>
      <translation>降到接近 0</translation>
    </message>
    <message>
      <source>That is what dividing by the sum would do. Softmax sees only the differences.</source>
      <translation>直接除以总和才会这样。softmax 只看差值。</translation>
    </message>
    <message>
      <source>The dog's exponential grows by $e^{100}$, but so does the cat's.</source>
      <translation>狗的指数变成了 $e^{100}$ 倍，但猫的也一样。</translation>
    </message>
    <message>
      <source>The loss has two parts</source>
      <translation>损失由两部分组成</translation>
    </message>
    <message>
      <source>The logarithm of a ratio is a difference, so in nats the loss is $\ln \sum_j e^{z_j} - z_\text{true}$. Training needs its slope along each logit: the gradient. Take one part at a time.</source>
      <translation>商的对数等于对数之差，所以按奈特计，损失是 $\ln \sum_j e^{z_j} - z_\text{真}$。训练需要它对每个 logit 的导数，也就是梯度。我们分两部分来求。</translation>
    </message>
    <message>
      <source>Follow the formula with the numbers on show. The first part is often called log-sum-exp. The next two steps differentiate one part each.</source>
      <translation>对照图上的数字把公式走一遍。第一部分常称为 log-sum-exp。接下来两步分别对这两部分求导。</translation>
    </message>
    <message>
      <source>The first part's slope</source>
      <translation>第一部分的导数</translation>
    </message>
    <message>
      <source>The slope of $e^z$ is $e^z$, and the slope of $\ln S$ is $1/S$. As the dog's logit rises, how fast does the first part, $\ln \sum_j e^{z_j}$, rise?</source>
      <translation>$e^z$ 的导数是 $e^z$，$\ln S$ 的导数是 $1/S$。狗的 logit 升高时，第一部分 $\ln \sum_j e^{z_j}$ 上升得有多快？</translation>
    </message>
    <message>
      <source>The sum rises at the rate 7.389, the dog's exponential, and the logarithm divides that by the sum, 10.714. That is softmax again: the slope is the share $\assumed$, 0.690 for the dog.</source>
      <translation>总和的变化率是狗的指数 7.389，取对数后还要除以总和 10.714。这又是 softmax：导数就是份额 $\assumed$，狗的是 0.690。</translation>
    </message>
    <message>
      <source>Check it: with the dog's logit at 2.01, the sum is 10.788, and its logarithm has risen by 0.0069.</source>
      <translation>可以验算：狗的 logit 为 2.01 时，总和是 10.788，它的对数增加了 0.0069。</translation>
    </message>
    <message>
      <source>At the rate 1</source>
      <translation>变化率是 1</translation>
    </message>
    <message>
      <source>At the rate of the dog's share</source>
      <translation>变化率是狗的份额</translation>
    </message>
    <message>
      <source>At the rate 1/3</source>
      <translation>变化率是 1/3</translation>
    </message>
    <message>
      <source>That would need the dog's exponential to be the whole sum.</source>
      <translation>除非狗的指数就是整个总和，才会这样。</translation>
    </message>
    <message>
      <source>That would need all three exponentials to be equal.</source>
      <translation>除非三个指数都相等，才会这样。</translation>
    </message>
    <message>
      <source>The whole gradient</source>
      <translation>完整的梯度</translation>
    </message>
    <message>
      <source>Along the cat's logit, the first part's slope is its share, 0.254. The second part is $-z_\text{true}$, and the cat is true. What is the whole slope?</source>
      <translation>第一部分对猫的 logit 的导数是猫的份额 0.254。第二部分是 $-z_\text{真}$，而猫是真实类别。合起来导数是多少？</translation>
    </message>
    <message>
      <source>The first part gives every logit its $\assumed$. The second takes off its $\truth$: 1 for the true class, and 0 for the others. So the gradient is $\assumed - \truth$.</source>
      <translation>第一部分给每个 logit 带来它的 $\assumed$。第二部分减去它的 $\truth$：真实类别是 1，其余是 0。所以梯度是 $\assumed - \truth$。</translation>
    </message>
    <message>
      <source>Each arrow points against the gradient, the way that a step moves the logit. The three gradients add up to 0, since adding the same to every logit changes nothing.</source>
      <translation>每个箭头都指向梯度的反方向，也就是下降一步时 logit 移动的方向。三个梯度之和为 0，因为给每个 logit 加上同一个数，什么也不会变。</translation>
    </message>
    <message>
      <source>That is the first part alone.</source>
      <translation>这只是第一部分。</translation>
    </message>
    <message>
      <source>That is the second part alone.</source>
      <translation>这只是第二部分。</translation>
    </message>
    <message>
      <source>Step downhill</source>
      <translation>沿梯度下降</translation>
    </message>
    <message>
      <source>A step of gradient descent moves each logit against its gradient, by the length of its arrow. Step downhill, or drag the logits.</source>
      <translation>梯度下降每走一步，各 logit 就逆着梯度移动，距离等于箭头的长度。请逐步下降，或者拖动 logit。</translation>
    </message>
    <message>
      <source>The learning rate is 1. The arrows shrink as the gaps close, so the steps slow down by themselves.</source>
      <translation>学习率是 1。差距缩小，箭头也随之变短，所以步子会自己慢下来。</translation>
    </message>
    <message>
      <source>Can the loss reach 0?</source>
      <translation>损失能降到 0 吗？</translation>
    </message>
    <message>
      <source>Suppose that we go on stepping. When does the loss reach 0?</source>
      <translation>假如一直走下去，损失什么时候降到 0？</translation>
    </message>
    <message>
      <source>Never: an exponential is never 0, so the wrong classes keep a share. The gradient never vanishes, and the logits drift apart for ever.</source>
      <translation>永远不会：指数永不为 0，错误的类别总留着一点份额。梯度不会消失，各 logit 就一直越拉越开。</translation>
    </message>
    <message>
      <source>This is the scene after 300 steps. The model has been right since the first step, and has only been growing surer since.</source>
      <translation>这是走了 300 步之后的样子。模型从第一步起就判对了，此后只是越来越有把握。</translation>
    </message>
    <message>
      <source>Once the cat is ahead</source>
      <translation>猫一领先就到了</translation>
    </message>
    <message>
      <source>After a few hundred steps</source>
      <translation>几百步之后</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>永远不会</translation>
    </message>
    <message>
      <source>Then the answer is right, but the others still have shares.</source>
      <translation>那时答案是对了，但其他类别仍有份额。</translation>
    </message>
    <message>
      <source>After 300 steps it is {loss} {unit}: small, but not 0.</source>
      <translation>300 步之后是 {loss} {unit}：很小，但不是 0。</translation>
    </message>
    <message>
      <source>A common bug</source>
      <translation>一个常见的错误</translation>
    </message>
    <message>
      <source>A model ends in a softmax, and gives the perfect probabilities 1, 0, 0. They are passed to a loss that expects logits. What is the loss?</source>
      <translation>某个模型以 softmax 结尾，给出了完美的概率 1、0、0。把它们传给需要 logit 的损失函数，损失是多少？</translation>
    </message>
    <message>
      <source>Softmax is applied twice, so the cat gets only {chance}, and the loss can never go below {loss} {unit}. Give a framework's cross entropy the raw logits.</source>
      <translation>softmax 做了两次，猫只得到 {chance}，损失永远降不到 {loss} {unit}以下。框架的交叉熵函数要的是原始的 logit。</translation>
    </message>
    <message>
      <source>Nothing fails, and the model still learns a little, which makes the bug hard to see. Its sign is a loss that stalls well above 0.</source>
      <translation>程序不会报错，模型也还能学到一点，所以这个错误很难发现。它的迹象是损失停在远高于 0 的地方。</translation>
    </message>
    <message>
      <source>Well above 0</source>
      <translation>远大于 0</translation>
    </message>
    <message>
      <source>It would be, if the loss took them as probabilities. It applies softmax again.</source>
      <translation>如果损失函数把它们当作概率，那确实是 0。可它会再做一次 softmax。</translation>
    </message>
    <message>
      <source>A logit of 0 is not a probability of 0: its exponential is 1.</source>
      <translation>logit 为 0 不等于概率为 0：它的指数是 1。</translation>
    </message>
    <message>
      <source>Training rows and validation rows</source>
      <translation>训练样本与验证样本</translation>
    </message>
    <message>
      <source>This model makes three logits from a penguin's bill and mass. It learns from the {training_rows} filled marks. The {validation_rows} hollow ones are kept back for validation: it has {validation_accuracy} of them right.</source>
      <translation>这个模型根据企鹅的喙长和体重算出三个 logit。它只从 {training_rows} 个实心点学习。{validation_rows} 个空心点留作验证：其中判对了 {validation_accuracy}。</translation>
    </message>
    <message>
      <source>This is softmax regression: each logit is a weighted sum of the two features, plus a constant. It has taken 10 steps. The penguins were measured near Palmer Station, Antarctica (Horst, Hill and Gorman).</source>
      <translation>这是 softmax 回归：每个 logit 是两个特征的加权和，再加一个常数。现在已训练了 10 步。这些企鹅是在南极帕尔默站附近测量的（Horst、Hill 和 Gorman）。</translation>
    </message>
    <message>
      <source>Train on</source>
      <translation>继续训练</translation>
    </message>
    <message>
      <source>At step 10, both losses were falling. We go on to step 10,000. Which of them will turn upward?</source>
      <translation>第 10 步时，两种损失都在下降。继续训练到第 10,000 步，哪一种会掉头上升？</translation>
    </message>
    <message>
      <source>The training loss falls toward 0. The validation loss is lowest at step 54, and then climbs. This is overfitting. Drag along the steps, and watch the borders harden.</source>
      <translation>训练损失一路趋向 0。验证损失在第 54 步最低，随后回升。这就是过拟合。沿步数拖动，看边界怎样变得分明。</translation>
    </message>
    <message>
      <source>The axis of steps is logarithmic. The model has only nine weights, and overfits all the same.</source>
      <translation>步数轴是对数刻度。这个模型只有九个权重，照样会过拟合。</translation>
    </message>
    <message>
      <source>The training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>The validation loss</source>
      <translation>验证损失</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>都不会</translation>
    </message>
    <message>
      <source>Each step is taken to lower that one.</source>
      <translation>每一步正是为了降低它而走的。</translation>
    </message>
    <message>
      <source>No step looks at the validation rows, so nothing holds their loss down.</source>
      <translation>哪一步都不看验证样本，所以没有什么压得住它们的损失。</translation>
    </message>
    <message>
      <source>Is it more often wrong?</source>
      <translation>它错得更多了吗？</translation>
    </message>
    <message>
      <source>At step 54 the model had 23 of the validation rows wrong. By step 10,000 its validation loss has more than doubled. How many are wrong now?</source>
      <translation>第 54 步时，模型判错了 23 个验证样本。到第 10,000 步，验证损失翻了一倍多。现在判错几个？</translation>
    </message>
    <message>
      <source>Still {mistakes}. Accuracy asks only which logit is the largest, and the borders have hardly moved.</source>
      <translation>还是 {mistakes} 个。准确率只看哪个 logit 最大，而边界几乎没有移动。</translation>
    </message>
    <message>
      <source>The accuracy is 92.6% at both steps, though not on exactly the same rows.</source>
      <translation>这两步的准确率都是 92.6%，不过判错的样本并不完全相同。</translation>
    </message>
    <message>
      <source>Still 23</source>
      <translation>还是 23 个</translation>
    </message>
    <message>
      <source>About 50</source>
      <translation>大约 50 个</translation>
    </message>
    <message>
      <source>About 100</source>
      <translation>大约 100 个</translation>
    </message>
    <message>
      <source>The loss has doubled, but a loss is not a count of mistakes.</source>
      <translation>损失是翻倍了，但损失不是错判的个数。</translation>
    </message>
    <message>
      <source>The loss is a mean, and a few very costly rows can raise it.</source>
      <translation>损失是平均值，少数代价极高的样本就能把它拉高。</translation>
    </message>
    <message>
      <source>Follow one mistake</source>
      <translation>跟踪一个错判</translation>
    </message>
    <message>
      <source>The ringed penguin is wrong at every step, so accuracy counts it as one mistake throughout. Drag from step 54 to the end, and watch what it costs.</source>
      <translation>圈出的企鹅在每一步都被判错，所以在准确率里它始终只算一个错。从第 54 步拖到最后，看看它的代价怎么变。</translation>
    </message>
    <message>
      <source>It is a heavy Chinstrap that the model takes for a Gentoo. It costs 3.8 nats at step 54, 9.5 at step 1,000 and 15.5 at the end: about the lead of the wrong logit over the right one.</source>
      <translation>这是一只偏重的帽带企鹅，被模型当成了巴布亚企鹅。它的代价在第 54 步是 3.8 奈特，第 1,000 步是 9.5，最后是 15.5：大约就是错误类别的 logit 比正确类别高出的量。</translation>
    </message>
    <message>
      <source>Surer, and no more right</source>
      <translation>更有把握，却没有更准</translation>
    </message>
    <message>
      <source>Every training row is right, so training can gain only by driving the logits apart. A right answer has next to nothing left to save, but a wrong one costs more without limit.</source>
      <translation>训练样本已全部判对，要再降低训练损失，只能把 logit 越拉越开。判对的样本几乎省不下什么，判错的样本代价却没有上限。</translation>
    </message>
    <message>
      <source>It is the drift of the step “Can the loss reach 0?”. The ringed row is the costliest; click on others to compare. At the end, the 23 mistakes make 99% of the validation loss.</source>
      <translation>这正是“损失能降到 0 吗？”那一步里 logit 越拉越开的现象。圈出的样本代价最高；可以点击其他样本来比较。到最后，23 个错判占了验证损失的 99%。</translation>
    </message>
    <message>
      <source>First cure: stop early</source>
      <translation>对策一：早停</translation>
    </message>
    <message>
      <source>Early stopping keeps the model that had the lowest validation loss. Drag along the steps to find where to stop.</source>
      <translation>早停就是保留验证损失最低时的模型。沿步数拖动，找找该停在哪里。</translation>
    </message>
    <message>
      <source>Early stopping costs nothing but the rows that are kept back. Since they now steer the training, an honest final score needs a third set of rows, the test set.</source>
      <translation>除了留出的那些样本，早停没有别的成本。既然它们现在也左右了训练，要得到可信的最终成绩，还需要第三组样本，即测试集。</translation>
    </message>
    <message>
      <source>Second cure: smooth the labels</source>
      <translation>对策二：标签平滑</translation>
    </message>
    <message>
      <source>Label smoothing gives every class a little of the truth. Being too sure then costs, so the logits stop drifting. Try a little, and then too much.</source>
      <translation>标签平滑给每个类别都分一点真实概率。这样，过于有把握也要付出代价，logit 就不再越拉越开。先试一点点，再试试过量。</translation>
    </message>
    <message>
      <source>Try 0.05, and then 0.5: too much smoothing leaves the model unsure of everything. The losses on show are still against the real labels.</source>
      <translation>先试 0.05，再试 0.5：平滑过多，模型对什么都没把握。图上的损失仍是按原本的标签计算的。</translation>
    </message>
    <message>
      <source>Third cure: more rows</source>
      <translation>对策三：更多样本</translation>
    </message>
    <message>
      <source>A larger sample has hard cases of its own, so being too sure costs in training too. Add training rows, and try other samples as well.</source>
      <translation>训练样本多了，其中也会有难判的，过于有把握在训练中也要付出代价。请增加训练样本，也换几批试试。</translation>
    </message>
    <message>
      <source>Samples differ, and more rows do not help every time. With half of the penguins, the loss typically ends within a few percent of its lowest. With nearly all of them, too few are left for the validation loss to mean much.</source>
      <translation>每批样本各不相同，增加样本并非每次都有效。用一半企鹅训练时，最终的损失通常只比最低值高百分之几。若几乎全用来训练，剩下的样本太少，验证损失就说明不了什么。</translation>
    </message>
    <message>
      <source>• Softmax turns logits into shares. Only their differences count.
• The loss is $\ln \sum_j e^{z_j} - z_\text{true}$, so its gradient is $\assumed - \truth$.
• With hard labels that is never 0, so a model can grow ever surer.
• Sure mistakes cost dear: a loss can rise while accuracy holds.
• Stop early, smooth the labels, or get more rows.
Next: the same loss, in a language model.</source>
      <translation>• softmax 把 logit 变成份额，只有它们的差值起作用。
• 损失是 $\ln \sum_j e^{z_j} - z_\text{真}$，所以梯度是 $\assumed - \truth$。
• 用硬标签时梯度永不为 0，模型会越来越有把握。
• 有把握的错判代价很高：准确率不变，损失也会上升。
• 对策：早停、标签平滑，或者更多样本。
下一课：同一个损失，用在语言模型里。</translation>
    </message>
    <message>
      <source>Ask for each point before showing this. To go further, open a table of your own in the Overfit view, and any of its rows in Softmax.</source>
      <translation>先请大家说出每一点，再展示这一页。想进一步探索，可以在“过拟合”视图中打开自己的表格，再把其中任一样本在 Softmax 中打开。</translation>
    </message>
    <message>
      <source>Why machines train with cross entropy</source>
      <translation>机器为什么用交叉熵来训练</translation>
    </message>
    <message>
      <source>Why not just count mistakes?</source>
      <translation>为什么不直接统计错误个数？</translation>
    </message>
    <message>
      <source>It rains on 8 days in 10. You raise your forecast $\assumed$ from 0.6 to 0.8. Fewer mistakes?</source>
      <translation>10 天里有 8 天下雨。你把预报 $\assumed$ 从 0.6 调到 0.8，错误会变少吗？</translation>
    </message>
    <message>
      <source>The count of mistakes, the 0–1 loss, is flat but for one jump, and shows no way to go. The cross entropy, or log loss, slopes.</source>
      <translation>错误的次数，即 0–1 损失，除了一处跳变之外都是平的，指不出方向。交叉熵，也叫对数损失，却是倾斜的。</translation>
    </message>
    <message>
      <source>A forecast above 0.5 counts as saying “rain”. After the answer, drag the forecast from 0.6 to 0.8: the dashed line stands still, while the log loss falls.</source>
      <translation>预报高于 0.5 就算是说“会下雨”。揭晓后，把预报从 0.6 拖到 0.8：虚线不动，而对数损失在下降。</translation>
    </message>
    <message>
      <source>Fewer</source>
      <translation>会变少</translation>
    </message>
    <message>
      <source>Just as many</source>
      <translation>一样多</translation>
    </message>
    <message>
      <source>The forecast is better, but both say “rain”, and both are wrong on every dry day.</source>
      <translation>预报是更好了，但两者都是说“会下雨”，每个晴天都会报错。</translation>
    </message>
    <message>
      <source>Which losses reward the truth?</source>
      <translation>哪些损失奖励说真话？</translation>
    </message>
    <message>
      <source>Let $y$ be 1 on the eight wet days, and 0 on the two dry ones. Which forecast has the lowest average absolute error, $|\assumed - y|$?</source>
      <translation>八个雨天记 $y$ 为 1，两个晴天记为 0。哪个预报的平均绝对误差 $|\assumed - y|$ 最低？</translation>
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
      <source>Each step toward rain gains on eight days, and loses as much on only two.</source>
      <translation>每向“下雨”靠近一步，有八天获益，只有两天受到同样大小的损失。</translation>
    </message>
    <message>
      <source>One would hope so. But each step past 0.8 still gains on eight days, and loses on only two.</source>
      <translation>我们都希望如此。但超过 0.8 以后，每一步仍然是八天获益，只有两天受损。</translation>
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
      <source>That is 0.8 squared. But it is each day's error that gets squared, and not the chance.</source>
      <translation>那是 0.8 的平方。可是取平方的是每天的误差，不是概率。</translation>
    </message>
    <message>
      <source>Unlike the absolute error, it charges more and more for each step toward a large miss.</source>
      <translation>与绝对误差不同，误差越大，每多错一步它罚得越重。</translation>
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
      <source>A Gentoo costs $-\log \assumed$, and an Adelie $-\log (1 - \assumed)$. The loss $L$ is their mean. How low can you get it?</source>
      <translation>巴布亚企鹅的代价是 $-\log \assumed$，阿德利企鹅的是 $-\log (1 - \assumed)$。损失 $L$ 是它们的平均值。你能把它降到多低？</translation>
    </message>
    <message>
      <source>Let the room call out directions. The least possible is 0.269 bits, at w = 5.20 and b = −0.58. Point out that the costliest penguins are those far on the wrong side.</source>
      <translation>让大家指挥方向。最小值是 0.269 比特，在 w = 5.20、b = −0.58 处。请指出：代价最高的是远远落在错误一侧的企鹅。</translation>
    </message>
    <message>
      <source>Gradient descent: step downhill</source>
      <translation>梯度下降：往低处走一步</translation>
    </message>
    <message>
      <source>A machine feels only the gradient, the steepness under its feet, and steps against it: $w \leftarrow w - \text{rate} \times \partial L / \partial w$. Press Step a few times, then Run.</source>
      <translation>机器只能感觉到梯度，也就是脚下有多陡，然后朝反方向走：$w \leftarrow w - \text{学习率} \times \partial L / \partial w$。先按几次“单步”，再按“运行”。</translation>
    </message>
    <message>
      <source>The hill is the loss for every slope w, and the ball is this curve. The intercept b moves by the same rule. The steps shrink by themselves as the ground levels out. A large network is trained in the same way, with more sliders.</source>
      <translation>这座山是每个斜率 w 对应的损失，小球就是当前这条曲线。截距 b 按同样的规则移动。地势变平时，步子会自动变小。大型网络也是这样训练的，只是滑块更多。</translation>
    </message>
    <message>
      <source>The race</source>
      <translation>赛跑</translation>
    </message>
    <message>
      <source>This curve is sure and wrong. One copy learns from log loss, and one from squared error. Which puts it right first?</source>
      <translation>这条曲线很自信，却是错的。把它复制两份，一份用对数损失来学，另一份用平方误差来学。哪一份先改对？</translation>
    </message>
    <message>
      <source>Same penguins, same start, same rate. Take a vote. The next step runs the race.</source>
      <translation>同样的企鹅，同样的起点，同样的学习率。请大家投票。下一步开始比赛。</translation>
    </message>
    <message>
      <source>Log loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <source>Its error is nearly as large as it can be. But a step follows the gradient, and not the error.</source>
      <translation>它的误差几乎大到了极点。但每一步跟随的是梯度，不是误差。</translation>
    </message>
    <message>
      <source>Both reward the truth, but that says nothing about how fast they get there.</source>
      <translation>两者都奖励说真话，但这并不说明它们到达得一样快。</translation>
    </message>
    <message>
      <source>By now, log loss has {accuracy} right, and squared error {rival_accuracy}. Press Rewind and Run to see the race again.</source>
      <translation>到目前为止，对数损失答对 {accuracy}，平方误差答对 {rival_accuracy}。按“回到起点”和“运行”可以再看一遍。</translation>
    </message>
    <message>
      <source>This is step 30. Log loss passes 85% at step 10. Ask why the dashed curve hardly moves, though it could hardly be more wrong.</source>
      <translation>这是第 30 步。对数损失在第 10 步就超过了 85%。问问大家：虚线错得不能再错，为什么几乎不动？</translation>
    </message>
    <message>
      <source>Why: each row's gradient</source>
      <translation>原因：每个样本的梯度</translation>
    </message>
    <message>
      <source>The curve learns from squared error, and each penguin pushes it toward its own label. Which push hardest?</source>
      <translation>曲线用平方误差来学，每只企鹅都把它推向自己的标签。哪些企鹅推得最用力？</translation>
    </message>
    <message>
      <source>The gradient of log loss is $\assumed - y$: the more wrong, the harder the push. Squared error multiplies that by $2\assumed(1 - \assumed)$, which is near 0 when the curve is sure.</source>
      <translation>对数损失的梯度是 $\assumed - y$：错得越厉害，推得越用力。平方误差还要再乘以 $2\assumed(1 - \assumed)$，曲线很有把握时，这个因子接近 0。</translation>
    </message>
    <message>
      <source>The discs are the same penguins on both lines, at the start of the race. Nearly all are on the left: sure and wrong. Explore, and press Run: log loss sweeps its rows to the right, and the others stay.</source>
      <translation>两条线上的圆点是比赛开始时的同一批企鹅。它们几乎都在左边：自信却错误。进入“自由探索”并按“运行”：对数损失把它的样本推到右边，另一批却不动。</translation>
    </message>
    <message>
      <source>Those it gets most wrong</source>
      <translation>错得最厉害的</translation>
    </message>
    <message>
      <source>Those it is unsure about</source>
      <translation>模型拿不准的</translation>
    </message>
    <message>
      <source>All push alike</source>
      <translation>都一样用力</translation>
    </message>
    <message>
      <source>That holds for log loss. Where the curve is sure, it is flat, and the squared error hardly moves.</source>
      <translation>对数损失才是这样。曲线在很有把握的地方是平的，平方误差几乎不变。</translation>
    </message>
    <message>
      <source>A row that is already right has nothing left to push for.</source>
      <translation>已经答对的样本，就没有什么可推的了。</translation>
    </message>
    <message>
      <source>A slope and a plateau</source>
      <translation>斜坡与平坦区</translation>
    </message>
    <message>
      <source>Log loss keeps rising, so there is always a way down. Squared error cannot pass 1, so it levels off: a faint gradient, a tiny step.</source>
      <translation>对数损失一直升高，所以总有下坡路。平方误差不会超过 1，于是变平了：梯度很小，步子就很小。</translation>
    </message>
    <message>
      <source>This is the same race, seen on each loss's own ground. From w = −12, squared error is still stuck after 20,000 steps.</source>
      <translation>这是同一场比赛，只是画在各自的损失曲线上。从 w = −12 出发，平方误差走了 20,000 步仍然卡着不动。</translation>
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
      <translation>它在第 215 步超过 85%；学习率为 4 时是第 56 步。但是输出很多的模型，总会在某些样本上自信却错误，而那正是它最需要学习的样本。</translation>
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
      <translation>对数损失：它的推力从不消退，五个样本就把最优斜率从 5.20 压到 {slope}。平方误差几乎不理会：从 4.44 到 {rival_slope}。</translation>
    </message>
    <message>
      <source>The five are ringed, at the lower right. It is the same property that won the race: log loss cannot tell a wrong model from a wrong label.</source>
      <translation>右下角圈出的就是那五只。这正是它赢得比赛的那个性质：对数损失分不清是模型错了，还是标签错了。</translation>
    </message>
    <message>
      <source>Neither: five rows are too few</source>
      <translation>都不会：五个样本太少</translation>
    </message>
    <message>
      <source>Where the curve is sure and wrong, squared error hardly pushes. This time that helps.</source>
      <translation>曲线自信却错误时，平方误差几乎不推。这一次，这反倒是好事。</translation>
    </message>
    <message>
      <source>Under log loss, a few rows that are far wrong push as hard as a row can.</source>
      <translation>用对数损失时，几个错得很远的样本会用最大的力气去推。</translation>
    </message>
    <message>
      <source>A decision tree is the coin game again</source>
      <translation>决策树：又是猜硬币的游戏</translation>
    </message>
    <message>
      <source>Each leaf assumes its own share of Gentoos. The information gain is the cross entropy saved, $H_\text{before} - H_\text{after}$. Drag the threshold to ask a better question.</source>
      <translation>每片叶子以自己的巴布亚企鹅比例作为假设。信息增益就是省下的交叉熵，即 $H_\text{前} - H_\text{后}$。拖动阈值，问一个更好的问题。</translation>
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
      <source>A tree tries every threshold, and keeps the lowest cross entropy. “At most {threshold} g?” gains {gain} {unit}, and gets {accuracy} right.</source>
      <translation>决策树会试遍每个阈值，留下交叉熵最低的那个。“不超过 {threshold} 克吗？”的增益是 {gain} {unit}，答对 {accuracy}。</translation>
    </message>
    <message>
      <source>Explore, and press Best Question twice: the cross entropy falls from 0.407 to 0.258 bits, while the accuracy stays as it is. Counting mistakes could not have found those questions.</source>
      <translation>进入“自由探索”，按两次“最优问题”：交叉熵从 0.407 降到 0.258 比特，准确率却不变。只统计错误个数是找不到这些问题的。</translation>
    </message>
    <message>
      <source>• It has a gradient, where counting mistakes has none.
• It rewards telling the truth.
• It pushes hardest where the model is most wrong.
• For an S-curve it has one valley, and no plateau.
• It picks a decision tree's questions too.

The price: a few wrong labels pull it far.
Next: more classes, and training for too long.</source>
      <translation>• 它有梯度，而错误个数没有。
• 它奖励说真话。
• 模型错得越厉害，它推得越用力。
• 对 S 形曲线，它只有一个谷底，没有平坦区。
• 决策树的问题也由它来挑选。

代价：几个错误的标签就能把它拉得很远。
下一课：更多的类别，以及训练过头。</translation>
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
      <translation>数据集的每个样本都有标签 y，所以它的真实概率不是 0 就是 1。公式里的系数变成 y 和 1 − y，两项中总有一项为零。这时只有一条曲线起作用：y = 1 看蓝线，y = 0 看红线。</translation>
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
      <translation>似然是 {likelihood}。取负对数，再按样本平均，就是对数损失：{loss} {unit}。提高似然和降低交叉熵是同一回事。</translation>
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
      <translation>总结一下：熵是知道真实概率时的代价，交叉熵是按你的假设付出的代价，两者之差是 KL 散度。对数损失就是逐样本付出的同一种代价。课程到此结束，请自由探索。</translation>
    </message>
    <message>
      <source>Take a vote: A, B or a tie. Write the count on the board, and leave it open. To settle it we need a fair score, and we will find one in a game.</source>
      <translation>请大家投票：A、B 还是平手。把票数写在黑板上，先不给答案。要分出高下，得有公平的评分方法，我们从一个游戏里去找。</translation>
    </message>
    <message>
      <source>I draw a coin and hide it. How many yes/no questions find its colour?</source>
      <translation>我抽一枚硬币藏起来。要问几个是非问题，才能知道它的颜色？</translation>
    </message>
    <message>
      <source>Play one round with the room. If someone tries the colours one by one, keep that idea for the next bag.</source>
      <translation>和大家玩一轮。如果有人一种一种颜色地问，把这个想法留给下一个袋子。</translation>
    </message>
    <message>
      <source>Half of these coins are blue. Can you do better on average?</source>
      <translation>这里一半硬币是蓝色的。平均来说，能少问几次吗？</translation>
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
      <source>Eight colours in place of four. Twice as many questions?</source>
      <translation>颜色从四种变成八种，提问也要多一倍吗？</translation>
    </message>
    <message>
      <source>Only {best_questions}. Half the chance, one question more: a chance of $\truth$ deserves $\log_2(1/\truth)$ questions.</source>
      <translation>只要 {best_questions} 次。概率减半，就多问一次：概率为 $\truth$ 的颜色，应当问 $\log_2(1/\truth)$ 次。</translation>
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
      <source>{drawn} drawn coins took {best_sample_mean} questions each. In the long run, that settles on {best_questions}.</source>
      <translation>抽了 {drawn} 枚硬币，平均每枚问了 {best_sample_mean} 次。长期来看会稳定在 {best_questions}。</translation>
    </message>
    <message>
      <source>The bag is really $\truth$, but you assume $\assumed$ and ask accordingly. What does that cost?</source>
      <translation>袋子其实是 $\truth$，你却假设它是 $\assumed$，并照此提问。代价是多少？</translation>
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
      <source>You assume that red is the commonest, and ask about it first. How many questions do you waste?</source>
      <translation>你假设红色最多，于是先问红色。这样会浪费几次提问？</translation>
    </message>
    <message>
      <source>$$\mathrm{KL}(\truth \,\|\, \assumed) = H(\truth, \assumed) - H(\truth) = \val{cross_entropy} - \val{entropy} = \val{kl_divergence}$$</source>
      <translation>$$\mathrm{KL}(\truth \,\|\, \assumed) = H(\truth, \assumed) - H(\truth) = \val{cross_entropy} - \val{entropy} = \val{kl_divergence}$$</translation>
    </message>
    <message>
      <source>No: it is {kl_divergence}. It matters which bag is the true one, so KL is no distance.</source>
      <translation>不一样，是 {kl_divergence}。哪个袋子是真的很重要，所以 KL 散度不是距离。</translation>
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
      <source>A learner never sees $\truth$, only coins. This one starts at $\assumed = \val{assumed}$, and after each handful takes a step downhill.</source>
      <translation>学习者看不到 $\truth$，只看得到硬币。它从 $\assumed = \val{assumed}$ 出发，每看一把硬币，就往低处走一步。</translation>
    </message>
    <message>
      <source>It has reached $\assumed = \val{assumed}$, and pays {cross_entropy} {unit} against a floor of {entropy}. Minimising cross entropy finds the truth.</source>
      <translation>它走到了 $\assumed = \val{assumed}$，代价是 {cross_entropy} {unit}，下限是 {entropy}。把交叉熵降到最低，就找到了真实概率。</translation>
    </message>
    <message>
      <source>One row of data</source>
      <translation>一个样本</translation>
    </message>
    <message>
      <source>A row's label $y$ is its truth, 0 or 1, and switches one term off: $-y \log \assumed - (1 - y) \log(1 - \assumed)$.</source>
      <translation>样本的标签 $y$ 就是它的真实概率，非 0 即 1，所以只剩下一项：$-y \log \assumed - (1 - y) \log(1 - \assumed)$。</translation>
    </message>
    <message>
      <source>Move the truth to 0, and the other curve takes over. The formula with two terms is the old one, and nothing new.</source>
      <translation>把真实概率移到 0，就轮到另一条曲线起作用。这个两项的公式就是原来那个，并不是新的。</translation>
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
      <source>Three coins, and a prediction for each. How likely did the predictions make what happened?</source>
      <translation>三枚硬币，各有一个预测。按这些预测，实际结果出现的可能性有多大？</translation>
    </message>
    <message>
      <source>The likelihood is {likelihood}. Its negative logarithm, per row, is the log loss: {loss} {unit}.</source>
      <translation>似然是 {likelihood}。取负对数再按样本平均，就是对数损失：{loss} {unit}。</translation>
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
      <source>$$H(\truth, \assumed) = H(\truth) + \mathrm{KL}(\truth \,\|\, \assumed)$$
The entropy is what the truth costs.
The cross entropy is what your assumption costs.
KL is the waste, and is 0 only where $\assumed = \truth$.
Log loss is the same cost, paid row by row.</source>
      <translation>$$H(\truth, \assumed) = H(\truth) + \mathrm{KL}(\truth \,\|\, \assumed)$$
熵是真实概率本身的代价。
交叉熵是你的假设的代价。
KL 散度是浪费的部分，只有 $\assumed = \truth$ 时才是 0。
对数损失是同一种代价，只是逐样本计算。</translation>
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
      <source>No. The count of mistakes, the 0–1 loss, is flat, and shows no way to go. The cross entropy, or log loss, slopes.</source>
      <translation>不会。错误的次数，也就是 0–1 损失，是平的，指不出方向。交叉熵，也叫对数损失，却有梯度。</translation>
    </message>
    <message>
      <source>The absolute error is $|\assumed - y|$. The true chance is 0.8. Which forecast has the lowest average?</source>
      <translation>绝对误差是 $|\assumed - y|$。真实概率是 0.8，哪个预报的平均误差最低？</translation>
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
      <translation>原因：每个样本推得多用力</translation>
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
      <translation>两条线上的圆是同一批企鹅，处在赛跑的起点。它们几乎都在左边：自信却错误。按“运行”：对数损失把自己的样本推到右边，另一批留在原地。</translation>
    </message>
    <message>
      <source>A bowl and a plateau</source>
      <translation>谷底与平台</translation>
    </message>
    <message>
      <source>Log loss keeps rising, so there is always a way down. Squared error cannot pass 1, so it levels off: a faint slope, a tiny step.</source>
      <translation>对数损失一直升高，所以总有下坡路。平方误差不会超过 1，于是变平了：梯度很小，步子就很小。</translation>
    </message>
    <message>
      <source>This is the same race, seen on each loss's own ground. Click on a hill to start elsewhere, and press Run. From w = −12, squared error is still stuck after 20,000 steps.</source>
      <translation>这是同一场赛跑，画在各自的地形上。点击山坡可以换个起点，再按“运行”。从 w = −12 出发，平方误差走 20,000 步仍然卡着。</translation>
    </message>
    <message>
      <source>The five are ringed, at the lower right. It is the same property that won the race: log loss cannot tell a wrong model from a wrong label. Click a ringed dot to put it right.</source>
      <translation>这五只带有圆圈，在右下方。赢得赛跑靠的正是同一个性质：对数损失分不清是模型错了还是标签错了。点击带圈的点可以把它改回来。</translation>
    </message>
    <message>
      <source>Each leaf assumes its own share of Gentoos. The gain is $H_\text{before} - H_\text{after}$: here {gain} {unit}. Can you find a better question?</source>
      <translation>每片叶子假设的概率，就是其中巴布亚企鹅的比例。增益是 $H_\text{之前} - H_\text{之后}$：这里是 {gain} {unit}。你能找到更好的问题吗？</translation>
    </message>
    <message>
      <source>Try every place, and keep the lowest cross entropy. “Heavier than {threshold} g?” gains {gain} {unit}, and gets {accuracy} right.</source>
      <translation>把每个位置都试一遍，留下交叉熵最低的。“重于 {threshold} g？”的增益是 {gain} {unit}，答对 {accuracy}。</translation>
    </message>
    <message>
      <source>This is how trees are grown. Press Best twice for two more questions: the cross entropy falls from 0.407 to 0.258 bits, while the accuracy stays at 92%. Counting mistakes could not have found them.</source>
      <translation>决策树就是这样长出来的。按两次“最优”再加两个问题：交叉熵从 0.407 降到 0.258 比特，而准确率一直是 92%。只统计错误个数是找不到它们的。</translation>
    </message>
    <message>
      <source>Four reasons:
• It has a slope, where counting mistakes has none.
• It rewards telling the truth.
• It pushes hardest where the model is most wrong.
• For an S-curve it is one bowl, with no plateau.

The price: a few wrong labels pull it far.</source>
      <translation>四条理由：
• 它有梯度，而错误个数没有。
• 它奖励说真话。
• 模型错得越厉害，它推得越用力。
• 对 S 形曲线，它只有一个谷底，没有平台。

代价：几个错误的标签就能把它拉得很远。</translation>
    </message>
  </context>
</TS>
