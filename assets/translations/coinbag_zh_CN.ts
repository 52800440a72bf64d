<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>coinbag</name>
    <message>
      <source>$p̂$ of the likeliest class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Controls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>+ Colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--ceiling must lie between {low} and {high} bits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--true and --assumed belong to the curves and bag views.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--true, --assumed, --panel and --film need one scene. Pick it with --step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0 has no logit, so $p̂$ was nudged to {nudge}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0 nudged to {nudge}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A 90/10 coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A GIF cannot have smooth edges on a transparent ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A Poor Guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A bag holds 2 to 8 colours, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A bag holds from 1 to {most} coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A caption holds up to {most} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A colour ruled out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A is right {accuracy} of the time and B {rival_accuracy}. Typically, A gave what happened {typical} and B {rival_typical}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson has 1 to {most} steps, each under [[step]], but this has {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson holds up to {most} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson holds up to {most} steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson opens with the line: format = {version}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson or a picture carries up to {most} rows, but this one shows {rows}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A name is one line of up to {most} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A picture holds up to {most} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A really poor tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A seed is a whole number of up to {digits} digits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A strategy must be able to find at least one colour.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sweep or a learning run is a film. End its name with .gif.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About coinbag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Above 1 makes every prediction less sure, and below 1 surer. Accuracy stays.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add Row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a Colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a row at the end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the scene on show as a new step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All blue, and you know it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Anyone who gets the picture can then read your labels and predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As machine learning writes it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask when it is this or {colours}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask whether the coin has one of the chosen colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Asking about several coins at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assume the truth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assumed bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Average cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>B's prediction of row {row}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Base Rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Be 99% sure of every row, and wrong about the last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best Temperature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best for the assumed bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best for the true bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best tree for the true bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best, yours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blank the Screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build your own strategy by moving colours about the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Building your own strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot read {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot start: {cause}.
{advice}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot tell the format of {name}. End its name with one of: {suffixes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write {path}: there is no folder {folder}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Caption</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carry my rows inside the picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Certain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a colour, and where to ask about it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the columns from a preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose what happened, and what was predicted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clipping…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close coinbag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “{column}” has more than {most} different labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “{column}” holds no labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “{column}” is named as percentages, but no value is above 1. Write % after each value, or take it out of the name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “{name}” is chosen twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare two sets of predictions for the same labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confident Mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confident and Wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy Figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy the figure to the clipboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost curves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost if y = 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost if y = 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Costliest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Costliest rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover Results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover the results so that the room can guess, or reveal them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross entropy in about 20 minutes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Curves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Curves shows 2 outcomes, not {count}. The Bag view takes up to 8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Do without this colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a slider to begin. Or follow a 20-minute lesson, from coins to log loss.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw another coin, face down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw coins from the true bag, and count each tree's questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawn coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>E&amp;xamples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each coin is put back after its questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each row is a point on its curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edit Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Eight equal colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy and cross-entropy bars</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy arch and its tangent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Even bag, best strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Even bag, the lopsided bag's strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every other colour is locked, so none can make room. Unlock one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every prediction is certain and right, so nothing is lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every weight is 0, so there is nothing to average.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exchange the truth and the assumption</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export as PNG, SVG, PDF or GIF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exported {files}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fair Coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>File and columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files of these names exist already. Replace them?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Film: a learning run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Film: the assumed probability sweeps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Film: the temperature sweeps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Film: the true probability sweeps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find a hidden coin's colour with yes/no questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit larger costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow the System</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow, make or present a lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forget the coins drawn; the same ones will come again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forget the score, and start again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Formula</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Four Classes (Synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0.1 to 10. At 1, the predictions are as given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From likelihood to loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give every row the share of labels that are 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Glide from step to step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go back to the rows typed by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go back to where the run began</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the next control</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the step before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the temperature at which the loss is lowest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>High Contrast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Higher Vertical Range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hold predictions this far from 0 and 1, such as 1e-15. Leave it empty for none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far each step goes: a high rate is quick, but never settles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How good are these predictions?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much each row counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often y = 1 really happens. Hold Shift for finer steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often you assume that {colour} comes. The other colours make room.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often {colour} really comes. The other colours make room.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If y = 1 has true chance {truth}, assuming just that costs {cross_entropy} {unit} on average: the least possible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If y = 1 has true chance {truth}, assuming {assumed} costs {cross_entropy} {unit} on average, {kl_divergence} more than the best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If y = 1 has true chance {truth}, assuming {assumed} rules out something that happens: the cost is infinite.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If y = 1 has true chance {truth}, what does it cost to assume {assumed}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Is it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Is it as sure as it should be?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Is it {colour}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is {colour}. Questions: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It may still be:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was drawn from the true bag. Find out with as few yes/no questions as you can.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep this colour's share of both bags while the others move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep this state on show, to compare with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning Rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning: the true cross entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lesson title</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lessons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lessons, pictures and tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let gradient descent find the truth from drawn coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let the slide show through</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} has a quotation mark that is not closed, or not doubled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} has more cells than the table's {columns} columns. Put quotes around a value that holds “{separator}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} is not UTF-8. Save the file as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} is too long for a table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: the label “{value}” matches none of the columns {columns}. Name each column after its class, or choose only one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: the weight is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: {value} is no probability. The column looks like logits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: {value} is no probability: it must lie between 0 and 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: {value} is no weight: it must be 0 or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: {value} is not finite.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: “{value}” is neither yes nor no. Mend it, or say which of {labels} is positive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}, column “{column}”: “{value}” is not a number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line}: the columns {columns} sum to {total}, not {whole}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {place} is certain and wrong, so the loss is infinite unless you clip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List the keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Live numbers: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lock, empty, rename or remove this colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Logits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Logits, softmax, loss and gradient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lopsided bag, best strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lopsided bag, the even bag's strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss per class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss per class: worst {shown} of {classes}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower Vertical Range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Magnify small costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make that change again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make the scene on show this step's scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean loss and base rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean loss of a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Motion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move Down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move Up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move a Colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move this step earlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move this step later</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move {colour} in the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next Coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No label is “{value}”. Column “{column}” holds {labels}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No other temperature does much better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row costs anything.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row has both a label in “{label}” and a prediction in {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of which label is “{column}” the probability: {labels}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One Confident Mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open Picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open Predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open Predictions…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open Recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a lesson, an exported picture or a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Over-confidence is {saving} of the loss: temperature {best} gives {loss}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Over-confident Forecasts (Synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Panel: {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick a step to show and edit it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick one, or type any: 1600x900, 120x70mm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pinned state</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain sentence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play: what colour is this coin?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Positive label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predict just what happened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Present</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Present On</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Present on this screen from now on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put one more colour into both bags</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put {colour} into your next question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Question to ask first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rare Event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rate {rate}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo {step}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reliability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reliability diagram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove Row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove the row being typed in, or the last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Return to the step as it was written</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reveal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reveal the results, or go to the next step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rewind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {place} is certain and wrong, so the loss is infinite.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows on curves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows on the cost curves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows skipped for want of a label or a prediction: {rows} (line {lines}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows typed by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rule it out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ruled Out, Yet It Happens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run or pause the learning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SVG and PDF stay sharp at any size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save As</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save As…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save Losses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save Losses…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save each row's loss as a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the lesson, or else the scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save under another name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved {file}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saving…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score a CSV, TSV, xlsx or Parquet file. You can also drop or paste one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score rows copied from a spreadsheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Second Forecaster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set to 0 in the Assumed Bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set to 0 in the True Bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set up a scene, then add it as the first step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several coins at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show and hide the parts of the figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show or hide this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the chain from logits to gradient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the figure full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the steps and their captions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show this example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start Over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the Built-in Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step a slider</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step it finely</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {number}, from line {line}: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {number}: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop Presenting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Story</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Swap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Switch Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Switch between bits and nats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take back the last change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take every coin of this colour out of that bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take it to 0 or 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take one step of gradient descent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take this step out of the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Telling cases to start from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The arch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The assumed bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The average, as area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bag has no colour number {number}; they count from 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bag has {count} colours, but “{key}” lists {given}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best questions for the assumed bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best questions for the true bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best, and yours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance given to label 1. Type it, or step it with the arrow keys.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that you give to y = 1. Hold Shift for finer steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The clip is {clip}, but must lie between 0 and 0.5, such as 1e-15.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The colours of the exported figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The column that says what happened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The costliest rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The entropy, and its tangent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The figure is on the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The figure, one panel, a film or the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file cannot be read as {encoding}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has more than the limit of {most} predictions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has no [[table]] number {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has {columns} columns, but the limit is {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has {rows} rows, but the limit is {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is damaged, or is no table: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is larger than the limit of {most} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is no table. Save it as CSV, TSV, xlsx or Parquet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is not text in a known encoding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file shows the {found} view, not {view}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first rows of the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The label that a single column is the probability of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lesson has changes that are not saved. Save them?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The locked colours leave only {room}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The name of the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The panel “{panel}” has nothing to show here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predictions are logits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The questions that you built</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rows of y differ in length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same seed always draws the same coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample's mean so far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sheet of the workbook</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The size is {size}, but each side must lie between {least} and {most} {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The smallest text is {size} high.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The strategy is no tree: every yes and every no must lead to one colour or to one further question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table cannot be read: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table has no rows below its header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table needs a column of labels and a column of predictions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table needs a label and a whole prediction in every row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table's labels must count its classes from 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table's logits must be finite numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The temperature must lie between {low} and {high}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The true bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The truth has {truth} outcomes, but the assumption has {assumed}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The version and the licences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The words beneath the figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {view} view cannot film “{motion}”. Choose from: {motions}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {view} view has no panel “{panel}”. Its panels are: {panels}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are {rows} labels, but a scene holds 1 to {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are {rows} labels, but {count} predictions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are {rows} rows, but {count} weights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no column “{name}”. The columns are {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no file {path}. See coinbag --help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no key “{key}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no layer “{layer}”. Choose from: {layers}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no sheet “{name}”. The sheets are {sheets}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no step {step}: the last is {last}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no table or file to paste.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no view “{view}”. Choose from: {views}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is not enough memory for a picture of this size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is not enough memory for this table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These predictions typically gave {typical} to what happened, and cost {loss} {unit} a row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This colour is locked. Unlock it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is format {version}, from a newer coinbag. Upgrade coinbag to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is no PNG picture, or a damaged one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not valid TOML: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This picture carries no scene. Open the file as coinbag exported it: other programs often drop the scene when they save a copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This picture was exported without its rows. Open their table to see them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three Coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tick one column, or one for each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Title</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To weigh the rows by “{column}”, choose it under Columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Transparent ground</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tree for the assumed bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try another if the letters look wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two Forecasters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two colours cannot both be called “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two equal colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type a Clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type a number of coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type another name for this colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type it as 0.25, 1/4 or 25%, or step it with the arrow keys.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type numbers of coins in place of probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the Assumed Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the Predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the Temperature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the True Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Under-confidence is {saving} of the loss: temperature {best} gives {loss}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo {step}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Update Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vertical range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What does it cost to assume p̂ when the truth is p?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What each outcome costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What each row costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What happened was typically given {typical}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What happened: 1, 0, or 0.5 for a tie. The arrow keys switch it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the rows lie</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which column holds the labels: {columns}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which column holds the predictions: {columns}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which sheet is meant: {sheets}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who predicts better?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Why is it the loss of a classifier, and how good is mine?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Why is that cost a number of yes/no questions?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With a question, the step opens with its results covered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Worst classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You know that answer already. Ask about some of the colours, not all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>accuracy {accuracy}, perplexity {perplexity}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>area: how many rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ask about {colour}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assumed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assumed $p̂$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assumed probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assumed probability $p̂$ that y = 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assumed probability of {colour}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>at temperature {temperature}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>base is {base}, but must be above 1. Use 2 for bits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>base rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>best tree, in the long run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>best tree, on the same coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>best: {mean}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>brown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>calibrated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>certain and wrong: {rows} in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clipped at {clip}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coinbag closed before a lesson was saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coinbag ran into a fault of its own: {fault}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coinbag {version}

Cross entropy that you can see and feel.

The code is under the MIT licence, and the fonts under the SIL Open Font License. The Chinese translation is model-made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coins at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coins drawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cross entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cross entropy: {bits} bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>entropy {value} {unit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>entropy, in bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>entropy: {bits} bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>from {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gradient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>green</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>grey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>height: your cost, {formula}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>height: {formula}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>how often it was right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>how often {event} came</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>if {outcome}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in all, in nats: {total}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in “{key}”, {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its logarithm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>label of row {row}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>labels must name {classes} different classes, in the order of predicted's columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>labels: {column}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>learning rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>likelihood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line {line}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lock {colour}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>logit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>logits: {columns}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lowest at $p̂ = p$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mean loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>menu of {colour}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>name of {colour}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>never came</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>never found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not in the bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nothing to ask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nudged off 0, in nats: {total}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on average, for a coin from the true bag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>or drag a coin in the assumed bag's tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>orange</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p has the shape {shape}, but a tree is for one bag.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>percentages: {columns}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pinned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pinned: {entropy} and {cross_entropy}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>positive: {label}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predicted $p̂$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predicted must hold one or more rows, each a chance or a distribution.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predicted probability $p̂$ of {event}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>prediction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>prediction of row {row}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predictions: {columns}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>probability $p̂$ given to the true class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>purple</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>questions per coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>roughly</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rows: {rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rule out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>skipped: {rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>slider's $p̂$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>softmax</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>steps, each on {count} drawn coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>temperature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the pasted table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>to the nearest coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>together {share} of the loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tree's $p̂$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>true</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>true $p$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>true probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>true probability $p$ that y = 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>true probability of {colour}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>weights: {column}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>weights[{row}] is {value}, but a weight is a finite number of 0 or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>whole ones, on average; the cross entropy is {bits} bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>whole ones, on average; the entropy is {bits} bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>width: $p$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>width: how often, $p$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>y has the shape {y}, which does not fit predicted's {predicted}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>y[{row}] is “{label}”, which is not in labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>y[{row}] is “{label}”, which names no class. Give labels=[...], in the order of predicted's columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your mean so far (coins: {count})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yours: {mean}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{cause} Use {flag}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{chance} on {outcome}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{colours}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first} or {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first}, {second}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{mean} question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{mean} questions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is the single number {value}. Give a probability for each outcome, such as [0.7, 0.3].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is {value}, but a probability lies between 0 and 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} must be an array of real numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} sums to {total}, not 1. If these are weights, divide them by their sum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}, typed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}[{row}] sums to {total}, not 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} divides by zero.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is no number of coins. Type a whole number in digits alone, such as 12.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is no probability. To type numbers of coins, switch on Counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is no probability: it must lie between 0 and 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is too large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is too small to tell from 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{answers}” leads to no colour. Write the answers as y and n, such as “ny”, or write “never”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is no size. Write it as 1920x1080 or 85x60mm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a number. Write it as 0.25, 1/4 or 25%.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>lesson</name>
  </context>
</TS>
