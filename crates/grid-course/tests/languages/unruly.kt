@Volatile var last: Any? = null

fun deep(depth: Int): Int = if (depth == 0) 1 else maxOf(deep(depth - 1), 0)

fun main() {
    val behaviour = readLine()!!.trim()
    while (behaviour == "spin") last = null
    check(behaviour != "crash") { "out of cheese" }
    val kept = ArrayList<ByteArray>()
    repeat(if (behaviour in listOf("garbage", "hoard")) 1000 else 0) {
        if (behaviour == "garbage" && it % 100 == 0) kept.clear()
        kept.add(ByteArray(1 shl 20))
    }
    println(if (behaviour == "wrong") 7 else deep(if (behaviour == "deep") 1000000 else 0))
}
