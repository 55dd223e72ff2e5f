package main

import (
	"bytes"
	"fmt"
)

var kept [][]byte

func deep(depth int) int {
	if depth == 0 {
		return 0
	}
	return deep(depth-1) | 1
}

func main() {
	var behaviour string
	fmt.Scan(&behaviour)
	for behaviour == "spin" {
	}
	if behaviour == "crash" {
		panic("out of cheese")
	}
	for round := 0; round < 400 && (behaviour == "garbage" || behaviour == "hoard"); round++ {
		if behaviour == "garbage" {
			kept = nil
		}
		kept = append(kept, bytes.Repeat([]byte{1}, 1<<20))
	}
	fmt.Println(deep(map[string]int{"deep": 300000}[behaviour]+1) + map[string]int{"wrong": 6}[behaviour])
}
